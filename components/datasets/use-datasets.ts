import type { UseQueryResult } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { useWholeList } from "@/components/settings/use-whole-list";
import type { Dataset } from "@/lib/contracts/dataset";

/** All of them: a name that was off the list would be taken for a free one. */
export function useDatasets(): UseQueryResult<Dataset[]> {
  return useWholeList("datasets", (request) => api("GET /datasets", request));
}
