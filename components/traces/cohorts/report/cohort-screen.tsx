"use client";

import type { ReactNode } from "react";
import { NamedPage } from "@/components/datasets/named-page";
import { PageHeading } from "@/components/datasets/page-heading";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { ProgressBar } from "@/components/ui/progress-bar";
import { Text } from "@/components/ui/text";
import { formatNumber } from "@/components/ui/wording";
import type { Cohort } from "@/lib/contracts/cohort";
import type { CohortFigures } from "@/lib/contracts/cohort-result";
import { counted } from "@/lib/domain/text/phrases";
import { COHORT_LIST, CohortOrigin } from "../cohort-origin";
import { LimitsNote } from "../limits-note";
import { useCohort } from "../use-cohort";
import { CohortActions } from "./cohort-actions";
import { HiddenFailures } from "./hidden-failures";
import { MemberPane } from "./member-pane";
import { OutcomeCard } from "./outcome-card";
import { PinnedCard } from "./pinned-card";
import { PropertyCards } from "./property-cards";

function NoFigures({ cohort }: { cohort: Cohort }): ReactNode {
  const { status, judged, traces, failure } = cohort;
  const done = `${formatNumber(judged)} of ${counted(traces, "trace")}`;
  return (
    <div className="max-w-3xl space-y-3 p-4 md:px-6">
      {status === "failed" ? (
        <Notice tone="fail" role="alert">
          <h2 className="font-semibold">It could not be judged</h2>
          <Text className="block">{failure ?? ""}</Text>
          It stopped after {done}. There are no figures, since they would leave the others out.
        </Notice>
      ) : (
        <Card title="It is being judged">
          <ProgressBar label="Traces judged" percent={Math.floor((100 * judged) / Math.max(1, traces))} />
          <p className="text-soft tabular-nums">{done} so far. It carries on if you leave this page.</p>
        </Card>
      )}
      <PinnedCard cohort={cohort} />
    </div>
  );
}

function Report({ cohort, figures }: { cohort: Cohort; figures: CohortFigures }): ReactNode {
  return (
    <div className="xl:flex xl:min-h-0 xl:flex-1">
      <div className="@container relative min-w-0 flex-1 space-y-3 p-4 md:px-6 xl:overflow-y-auto">
        <HiddenFailures figures={figures} />
        <div className="grid grid-cols-1 gap-3 @2xl:grid-cols-2">
          <OutcomeCard figures={figures} />
          <LimitsNote limits={figures.limits} />
        </div>
        <PropertyCards set={cohort.properties} figures={figures.properties} />
        <PinnedCard cohort={cohort} />
      </div>
      <MemberPane id={cohort.id} figures={figures} />
    </div>
  );
}

export function CohortScreen({ id }: { id: string }): ReactNode {
  return (
    <NamedPage noun="cohort" query={useCohort(id)}>
      {(cohort) => (
        <>
          <PageHeading
            back={COHORT_LIST}
            title={cohort.name}
            about={<CohortOrigin cohort={cohort} />}
            actions={<CohortActions cohort={cohort} />}
          />
          {cohort.figures ? (
            <Report cohort={cohort} figures={cohort.figures} />
          ) : (
            <NoFigures cohort={cohort} />
          )}
        </>
      )}
    </NamedPage>
  );
}
