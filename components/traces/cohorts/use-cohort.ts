import type { UseQueryResult } from "@tanstack/react-query";
import { useApi } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import type { Cohort } from "@/lib/contracts/cohort";

const PROGRESS_MS = 700;

/** Polled while it is judged, since the pulse does not follow its progress. An empty id reads nothing. */
export function useCohort(id: string): UseQueryResult<Cohort> {
  return useApi(
    "GET /cohorts/{id}",
    { account: useConsole().account.id, params: { id } },
    {
      enabled: id !== "",
      refetchInterval: ({ state }) => state.data?.status === "judging" && !state.error && PROGRESS_MS,
    },
  );
}
