import type { ReactNode } from "react";
import { PageLink } from "@/components/datasets/page-link";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import type { PropertySet } from "@/lib/contracts/trace";
import { counted } from "@/lib/domain/text/phrases";
import { useChosenCohort } from "./preview/use-preview";

/** A cohort keeps the version that judged it, so its traces need a new cohort to be judged by this one. */
export function JudgeOffer({ set: { name, version } }: { set: PropertySet }): ReactNode {
  const cohort = useChosenCohort();
  if (!cohort || (cohort.properties.name === name && cohort.properties.version === version)) return null;
  return (
    <Notice tone="accent">
      <Text>{`“${cohort.name}” stays judged by version ${cohort.properties.version} of ${cohort.properties.name}.`}</Text>{" "}
      <PageLink to="/traces/cohorts/new" params={{ cohort: cohort.id, properties: name }}>
        Judge its {counted(cohort.traces, "trace")} by version {version}
        {cohort.properties.name !== name && " of this set"}
      </PageLink>
    </Notice>
  );
}
