"use client";

import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { PageLink } from "@/components/datasets/page-link";
import { Permitted } from "@/components/datasets/permitted";
import { useUrlParams } from "@/components/shell/url-params";
import { buttonClass } from "@/components/ui/button";
import { Empty } from "@/components/ui/states";
import { CohortTrace } from "./cohort-trace";
import { ImportedTrace } from "./imported-trace";
import { RunTrace } from "./run-trace";

function viewerFor(params: URLSearchParams): ReactNode {
  const [cohort, number, trace, run] = ["cohort", "number", "trace", "run"].map((name) => params.get(name));
  if (cohort && number) return <CohortTrace id={cohort} number={number} />;
  if (trace) return <ImportedTrace key={trace} id={trace} />;
  if (run) return <RunTrace key={run} id={run} />;
  const list = (
    <PageLink to="/traces" className={buttonClass()}>
      See all cohorts
    </PageLink>
  );
  return (
    <Empty icon={SearchX} title="This address names no trace" action={list}>
      Open one from a cohort, a collection or a run.
    </Empty>
  );
}

export function ViewerScreen(): ReactNode {
  return <Permitted to="trace.read">{viewerFor(useUrlParams())}</Permitted>;
}
