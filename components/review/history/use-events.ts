import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { useApiList } from "@/components/api/use-api";
import type { ActionEvent } from "@/lib/contracts/events";
import { LIMITS } from "@/lib/contracts/limits";

/** An action's history, oldest first. */
export function useEvents(id: string): UseInfiniteQueryResult<ActionEvent[]> {
  const request = { params: { id }, query: { limit: LIMITS.maxPageSize } };
  return useApiList("GET /actions/{id}/events", request, (page) => page);
}
