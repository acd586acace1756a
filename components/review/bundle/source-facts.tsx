import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { Text } from "@/components/ui/text";
import type { Bundle } from "@/lib/contracts/bundle";
import type { CitedFacts } from "@/lib/contracts/source";
import { Differences } from "../payload/differences";

export function useFacts({ id, input_refs }: Bundle): UseQueryResult<{ items: CitedFacts[] }> {
  const enabled = input_refs.some(({ published }) => published !== null);
  return useApi("GET /actions/{id}/facts", { params: { id } }, { enabled });
}

/** How a source differs now from the version that was cited; nothing if it has not moved. */
export function ChangedFacts({ facts: { cited, latest } }: { facts: CitedFacts }): ReactNode {
  if (!latest) return null;
  if (!cited?.facts || !latest.facts) {
    const why = cited
      ? `No facts were published with version ${cited.facts ? latest.version : cited.version}`
      : "The cited version was never published";
    return (
      <p className="text-soft">
        <Text>{`${why}, so there is nothing to compare.`}</Text>
      </p>
    );
  }
  return (
    <Differences
      before={{ payload: cited.facts, rest: {} }}
      after={{ payload: latest.facts, rest: {} }}
      sides={[`Cited: ${cited.version}`, `Now: ${latest.version}`]}
      same="The version changed, but none of its published facts did."
    />
  );
}
