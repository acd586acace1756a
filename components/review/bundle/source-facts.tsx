import { useQuery, type UseQueryOptions, type UseQueryResult } from "@tanstack/react-query";
import { type ReactNode, useMemo, useState } from "react";
import { apiQuery } from "@/components/api/use-api";
import { TextButton } from "@/components/ui/button";
import { Text } from "@/components/ui/text";
import type { Bundle } from "@/lib/contracts/bundle";
import type { JsonObject } from "@/lib/contracts/json";
import type { CitedFacts } from "@/lib/contracts/source";
import { counted } from "@/lib/domain/text/phrases";
import { Differences } from "../payload/differences";
import { ValueView } from "../payload/value-view";
import { Glance } from "./excerpt";
import { glanceAt } from "./read-excerpt";

/** The key holds the cited versions, so that one revision's facts are never shown under another's refs. */
export function factsQuery({ id, input_refs }: Bundle): UseQueryOptions<{ items: CitedFacts[] }> {
  const { queryKey, queryFn } = apiQuery("GET /actions/{id}/facts", { params: { id } });
  return {
    queryKey: [...queryKey, input_refs.map(({ ref, version }) => [ref, version])],
    queryFn,
    enabled: input_refs.some(({ published }) => published !== null),
  };
}

export function useFacts(bundle: Bundle): UseQueryResult<{ items: CitedFacts[] }> {
  return useQuery(factsQuery(bundle));
}

/** What an observer published: the plain fields at once, and the rest a click away. */
export function PublishedFacts({ facts }: { facts: JsonObject }): ReactNode {
  const { glance, folded } = useMemo(() => glanceAt(facts), [facts]);
  const [unfolded, setUnfolded] = useState(false);
  if (Object.keys(facts).length === 0) return <p className="text-soft">Its facts are empty.</p>;
  return (
    <div>
      {unfolded ? <ValueView value={facts} /> : <Glance glance={glance} />}
      {folded > 0 && (
        <TextButton className="text-sm" onClick={() => setUnfolded(!unfolded)}>
          {unfolded ? "Fold again" : `Show all facts (${counted(folded, "value")} folded)`}
        </TextButton>
      )}
    </div>
  );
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
