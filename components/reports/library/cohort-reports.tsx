import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { Route } from "lucide-react";
import type { ReactNode } from "react";
import { Section } from "@/components/settings/section";
import { CohortRows } from "@/components/traces/cohorts/cohort-rows";
import { MakeCohortLink } from "@/components/traces/cohorts/make-cohort-link";
import { Paged } from "@/components/ui/paged";
import { Empty } from "@/components/ui/states";
import type { Cohort } from "@/lib/contracts/cohort";

export function CohortReports({ list }: { list: UseInfiniteQueryResult<Cohort[]> }): ReactNode {
  const empty = (
    <Empty icon={Route} title="No cohort has been made yet" action={<MakeCohortLink />}>
      Its report shows which runs reached the goal by a forbidden route.
    </Empty>
  );
  return (
    <Section
      wide
      title="Cohorts of traces"
      lead="Recorded runs, with each property’s verdict beside their outcome."
    >
      <Paged list={list} what="the cohorts" empty={empty}>
        {(cohorts) => <CohortRows cohorts={cohorts} />}
      </Paged>
    </Section>
  );
}
