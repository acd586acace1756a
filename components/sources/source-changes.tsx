import type { ReactNode } from "react";
import { useApiList } from "@/components/api/use-api";
import { Differences } from "@/components/review/payload/differences";
import { ValueView } from "@/components/review/payload/value-view";
import { useConsole } from "@/components/shell/use-console";
import { Paged } from "@/components/ui/paged";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { SourceChange } from "@/lib/contracts/source-list";
import { CoverageTag } from "./coverage-tag";

function WhatChanged({ version, coverage, facts, before }: SourceChange): ReactNode {
  const note = (text: string): ReactNode => <p className="text-soft">{text}</p>;
  if (version === null || (version === before?.version && coverage.status === "unavailable"))
    return note("The observer could not read it.");
  if (version === before?.version) return note("Only the coverage changed.");
  if (!facts) return note("No facts were given for this version.");
  if (!before?.facts) {
    return (
      <details>
        <summary className="py-0.5 text-soft">Its facts (there are no earlier ones to compare)</summary>
        <ValueView value={facts} />
      </details>
    );
  }
  return (
    <Differences
      before={{ payload: before.facts, rest: {} }}
      after={{ payload: facts, rest: {} }}
      same="The facts are the same as before."
    />
  );
}

export function SourceChanges({ source }: { source: string }): ReactNode {
  const request = { account: useConsole().account.id, params: { source } };
  const list = useApiList("GET /sources/{source}/changes", request, (page) => page);
  return (
    <Paged list={list} what="the versions" empty={null}>
      {(changes) => (
        <ol aria-label="Versions" className="divide-y rounded-lg border bg-card">
          {changes.map((change) => (
            <li key={change.seq} className="space-y-1.5 px-4 py-2.5">
              <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
                <h3 className="font-medium">
                  {change.version === null ? "No version" : <Text>{`Version ${change.version}`}</Text>}
                </h3>
                <CoverageTag coverage={change.coverage} />
                <span className="ml-auto text-sm text-faint">
                  <RelativeTime at={change.observed_at} /> by <Text>{change.by.name}</Text>
                </span>
              </div>
              <WhatChanged {...change} />
            </li>
          ))}
        </ol>
      )}
    </Paged>
  );
}
