"use client";

import type { ReactNode } from "react";
import { useApiList } from "@/components/api/use-api";
import { PageLink } from "@/components/datasets/page-link";
import { ReadOnly, Section } from "@/components/settings/section";
import { useConsole } from "@/components/shell/use-console";
import { Card, StepNumber } from "@/components/ui/card";
import { Paged } from "@/components/ui/paged";
import { ImportButton } from "../collections/import-button";
import { WaysIn } from "../collections/ways-in";
import { TracesFrame } from "../traces-frame";
import { CohortRows } from "./cohort-rows";
import { MakeCohortLink } from "./make-cohort-link";

function FirstCohort(): ReactNode {
  return (
    <>
      <p className="font-medium">
        No cohorts yet. Three steps show which runs reached the goal by a forbidden route.
      </p>
      <div className="grid grid-cols-1 gap-3 md:grid-cols-3">
        <Card title="Bring traces" mark={<StepNumber number={1} />}>
          <p className="text-soft">
            A trace is one recorded run. Import files into a{" "}
            <PageLink to="/traces/collections">collection</PageLink>, or use this account’s own runs.
          </p>
        </Card>
        <Card title="Say what must hold" mark={<StepNumber number={2} />}>
          <p className="text-soft">
            Write <PageLink to="/traces/properties">properties</PageLink>, such as “an order is read before it
            is refunded”.
          </p>
        </Card>
        <Card title="Make a cohort" mark={<StepNumber number={3} />}>
          <p className="text-soft">Its report sets each property’s verdict beside each run’s outcome.</p>
        </Card>
      </div>
      <WaysIn />
    </>
  );
}

export function CohortsScreen(): ReactNode {
  const { account, can } = useConsole();
  const list = useApiList("GET /cohorts", { account: account.id }, (page) => page);
  return (
    <TracesFrame>
      <Section
        wide
        title="Cohorts"
        lead="A good outcome is not a clean process. A cohort is a fixed list of traces, judged by a set of properties."
        actions={
          <>
            <ImportButton />
            {can("trace.judge") ? <MakeCohortLink /> : <ReadOnly />}
          </>
        }
      >
        <Paged list={list} what="the cohorts" empty={<FirstCohort />}>
          {(cohorts) => <CohortRows cohorts={cohorts} />}
        </Paged>
      </Section>
    </TracesFrame>
  );
}
