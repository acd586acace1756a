import { keepPreviousData } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { PageHeading } from "@/components/datasets/page-heading";
import { PageLink } from "@/components/datasets/page-link";
import { EraseLink } from "@/components/erasure/erase-link";
import { useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { VerdictTag } from "@/components/traces/viewer/verdict-tag";
import { buttonClass } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { RefusalNotice } from "@/components/ui/notice";
import { Empty, Loaded } from "@/components/ui/states";
import { AnswerCard } from "./answer-card";
import { CallList } from "./call-list";
import { isCallState } from "./call-states";
import { Grade } from "./grade";
import { RecordCard } from "./record-card";
import { RUNS_PATH } from "./run-link";

export function RunPage({ id }: { id: string }): ReactNode {
  const params = useUrlParams();
  const asked = params.get("state");
  const state = isCallState(asked) ? asked : undefined;
  const query = useApi(
    "GET /runs/{id}",
    {
      account: useConsole().account.id,
      params: { id },
      query: { answer: Number(params.get("answer")) || undefined },
    },
    { placeholderData: keepPreviousData },
  );
  const waiting = query.data?.tally.states.some((each) => each.state === "needs-review");
  // The queue knows an action only by the run that proposed it.
  const queued = query.data?.tally.carried ? undefined : { run_id: id };

  return (
    <>
      <PageHeading
        back={{ name: "Runs", path: RUNS_PATH }}
        title={id}
        about={query.data && <EraseLink kind="run" id={id} />}
        actions={
          <>
            {query.data && (
              <PageLink to="/traces/view" params={{ run: id }} className={buttonClass()}>
                View as a trace
              </PageLink>
            )}
            {waiting && (
              <PageLink to="/review" params={queued} className={buttonClass()}>
                Review its waiting calls
              </PageLink>
            )}
          </>
        }
      />
      <div className="relative flex min-h-0 flex-1 flex-col gap-4 overflow-y-auto p-4 md:px-6">
        {query.error?.code === "not-found" ? (
          <Empty icon={SearchX} title="Nothing is recorded for this run">
            No call or answer in this account names it.
          </Empty>
        ) : (
          <Loaded query={query} what="the run">
            {(run) => (
              <>
                <RefusalNotice refusal={query.error} />
                <div className="grid gap-4 md:grid-cols-2">
                  <div className="grid min-w-0 grid-cols-1 grid-rows-[1fr_auto] gap-4">
                    <AnswerCard run={run} />
                    <Card title="Outcome" aside={<VerdictTag status={run.grade?.outcome ?? "unknown"} />}>
                      <Grade run={run} />
                    </Card>
                  </div>
                  <RecordCard run={run} chosen={state} />
                </div>
                {run.tally.proposed > 0 && <CallList run={run} state={state} />}
              </>
            )}
          </Loaded>
        )}
      </div>
    </>
  );
}
