import type { UseQueryResult } from "@tanstack/react-query";
import { useApi } from "@/components/api/use-api";
import type { Bundle } from "@/lib/contracts/bundle";
import type { ReplyOf } from "@/lib/contracts/routes";

/** The other actions on this one's target. Without a target, nothing is asked. */
export function useRelated({
  id,
  proposed_action,
}: Bundle): UseQueryResult<ReplyOf<"GET /actions/{id}/related">> {
  return useApi("GET /actions/{id}/related", { params: { id } }, { enabled: proposed_action.target !== "" });
}
