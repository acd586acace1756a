import { useQuery, type UseQueryOptions, type UseQueryResult } from "@tanstack/react-query";
import { apiQuery } from "@/components/api/use-api";
import type { Bundle } from "@/lib/contracts/bundle";
import type { ReplyOf } from "@/lib/contracts/routes";

type Related = ReplyOf<"GET /actions/{id}/related">;

/** The other actions on this one's target. Without a target, nothing is asked. */
export function relatedQuery({ id, proposed_action }: Bundle): UseQueryOptions<Related> {
  return {
    ...apiQuery("GET /actions/{id}/related", { params: { id } }),
    enabled: proposed_action.target !== "",
  };
}

export function useRelated(bundle: Bundle): UseQueryResult<Related> {
  return useQuery(relatedQuery(bundle));
}
