import { Route } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useApi } from "@/components/api/use-api";
import { PageHeading } from "@/components/datasets/page-heading";
import { useSteadyList } from "@/components/review/queue/use-steady-list";
import { EmptyRows, Rows } from "@/components/settings/rows";
import { formatCount } from "@/components/shell/format-count";
import { setUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { INPUT_CLASS } from "@/components/ui/field";
import { RefusalNotice } from "@/components/ui/notice";
import { Loaded } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import { LIMITS } from "@/lib/contracts/limits";
import type { Count } from "@/lib/contracts/queue";
import type { RecentRun } from "@/lib/contracts/run";
import { RUN_LIMITS } from "@/lib/contracts/run-limits";
import { counted } from "@/lib/domain/text/phrases";
import { RunLink } from "./run-link";

function howMany(count: Count, noun: string): string {
  return count.more ? `${formatCount(count)} ${noun}s` : counted(count.count, noun);
}

function OpenById(): ReactNode {
  const [id, setId] = useState("");
  return (
    <form className="flex gap-2" action={() => setUrlParams({ run: id }, "push")}>
      <input
        required
        aria-label="Run id"
        placeholder="Run id"
        maxLength={LIMITS.nameChars}
        className={INPUT_CLASS}
        value={id}
        onChange={({ target }) => setId(target.value)}
      />
      <Button type="submit">Open</Button>
    </form>
  );
}

function RunRows({ runs }: { runs: RecentRun[] }): ReactNode {
  const { rows, pointer } = useSteadyList(runs);
  if (rows.length === 0) {
    return (
      <EmptyRows icon={Route} title="No recent runs">
        A run appears here once an agent makes a call or gives an answer with a run id.
      </EmptyRows>
    );
  }
  return (
    <div className="space-y-3" {...pointer}>
      <Rows label="Recent runs">
        {rows.map(({ item: { id, actors, calls, answers, active_at } }) => (
          <li key={id} className="overflow-hidden first:rounded-t-lg last:rounded-b-lg">
            <RunLink
              runId={id}
              className="grid grid-cols-[minmax(0,1fr)_auto] gap-x-4 px-4 py-2 text-soft -outline-offset-2 hover:bg-well"
            >
              <Text className="truncate font-semibold text-ink">{id}</Text>
              <span>
                {howMany(calls, "call")}
                {answers.count > 0 && ` · ${howMany(answers, "answer")}`}
              </span>
              <Text className="truncate text-sm text-faint">{actors.join(", ")}</Text>
              <span className="text-right text-sm text-faint">
                <RelativeTime at={active_at} />
              </span>
            </RunLink>
          </li>
        ))}
      </Rows>
      <p className="text-sm text-faint">
        Up to {RUN_LIMITS.recentRuns} runs that were active lately. Open any other by its id, or from one of
        its actions.
      </p>
    </div>
  );
}

export function RecentRuns(): ReactNode {
  const query = useApi("GET /runs", { account: useConsole().account.id });
  return (
    <>
      <PageHeading back={{ name: "Queue", path: "/review" }} title="Runs" actions={<OpenById />} />
      <div className="relative min-h-0 flex-1 overflow-y-auto p-4 md:px-6">
        <Loaded query={query} what="the runs">
          {({ items }) => (
            <div className="max-w-6xl space-y-3">
              <p className="text-soft">
                A run is the calls and answers of one conversation or job. Its page sets what the agent said
                beside what happened.
              </p>
              <RefusalNotice refusal={query.error} />
              <RunRows runs={items} />
            </div>
          )}
        </Loaded>
      </div>
    </>
  );
}
