import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { NamedPage } from "@/components/datasets/named-page";
import { PageHeading } from "@/components/datasets/page-heading";
import { Grade } from "@/components/runs/grade";
import { RUNS_PATH } from "@/components/runs/run-link";
import { useConsole } from "@/components/shell/use-console";
import { RefusalNotice } from "@/components/ui/notice";
import { TraceView } from "./trace-view";
import { UnjudgedCard } from "./unjudged-card";

export function RunTrace({ id }: { id: string }): ReactNode {
  const request = { account: useConsole().account.id, params: { id } };
  const query = useApi("GET /runs/{id}/trace", request);
  const { data: run, error } = useApi("GET /runs/{id}", request);

  const outcome = (ended: boolean): ReactNode => (
    <>
      {run && <Grade run={run} />}
      {run?.grade && !ended && <p className="text-sm text-soft">A grade counts only once the run is over.</p>}
      <RefusalNotice refusal={query.error ?? error} />
    </>
  );
  return (
    <>
      <PageHeading back={{ name: "The run", path: RUNS_PATH, params: { run: id } }} title={id} />
      <NamedPage noun="trace" query={query}>
        {(trace) => (
          <TraceView
            own
            trace={trace}
            outcome={outcome(trace.events.some(({ type }) => type === "completed"))}
          >
            <UnjudgedCard />
          </TraceView>
        )}
      </NamedPage>
    </>
  );
}
