import type { UseQueryResult } from "@tanstack/react-query";
import { useEffect } from "react";
import { useApi } from "@/components/api/use-api";
import { setUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import type { Page } from "@/lib/contracts/fields";
import type { Report, ReportLine } from "@/lib/contracts/report";

/** The pulse does not tell of progress. */
const RUNNING_POLL_MS = 700;
const CHARTED_RUNS = 6;

/** A link needs only the report's id, and the console follows it to its account. */
export function useReport(id: string): UseQueryResult<Report> {
  const { account } = useConsole();
  const query = useApi(
    "GET /reports/{id}",
    { params: { id } },
    {
      // A copy from an earlier visit may have gone stale since, and must not show as if it had not.
      gcTime: 0,
      refetchInterval: ({ state }) => state.data?.execution === "running" && RUNNING_POLL_MS,
    },
  );
  const home = query.data?.account ?? account.id;
  useEffect(() => {
    if (home !== account.id) setUrlParams({ account: home });
  }, [home, account.id]);
  return query;
}

/** The latest runs of a report's definition that this person may see, newest first. */
export function useLatestRuns({ account, definition }: Report): UseQueryResult<Page<ReportLine>> {
  return useApi("GET /reports", { account, query: { definition: definition.name, limit: CHARTED_RUNS } });
}
