"use client";

import { ListFilter } from "lucide-react";
import type { ReactNode } from "react";
import { useApiList } from "@/components/api/use-api";
import { SearchBox } from "@/components/review/queue/search-box";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Paged } from "@/components/ui/paged";
import { Segmented } from "@/components/ui/segmented";
import { Empty } from "@/components/ui/states";
import { ReportsFrame } from "../reports-frame";
import { CohortReports, FoundCohorts } from "./cohort-reports";
import { FirstReport } from "./first-report";
import { clearFilters, type Filters, LibraryFilters, useFilters } from "./library-filters";
import { ReportList } from "./report-list";

const COHORTS_AT_FIRST = 10;
const KINDS = [
  { value: "", label: "All reports" },
  { value: "cohorts", label: "Cohorts of traces" },
] as const;

function DataReports({ filters, hasCohorts }: { filters: Filters; hasCohorts: boolean }): ReactNode {
  const list = useApiList(
    "GET /reports",
    { account: useConsole().account.id, query: filters },
    (page) => page,
  );
  const filtered = Object.values(filters).some(Boolean);
  if (list.data?.length === 0 && !list.hasNextPage && !list.isError && !filtered && !hasCohorts)
    return <FirstReport />;

  const clear = <Button onClick={() => clearFilters(filters)}>Show every report</Button>;
  const none = hasCohorts ? (
    <div className="flex flex-wrap items-center gap-3">No report of data matches these filters. {clear}</div>
  ) : (
    <Empty icon={ListFilter} title="No report matches these filters" action={clear} />
  );
  return (
    <>
      <LibraryFilters filters={filters} seen={list.data?.map(({ definition }) => definition.name) ?? []} />
      <Paged list={list} what="the reports" empty={filtered && none}>
        {(reports) => <ReportList key={JSON.stringify(filters)} reports={reports} />}
      </Paged>
    </>
  );
}

export function LibraryScreen(): ReactNode {
  const filters = useFilters();
  const { q, ...states } = filters;
  const request = { account: useConsole().account.id, query: { limit: COHORTS_AT_FIRST } };
  const cohorts = useApiList("GET /cohorts", request, (page) => page);
  const hasCohorts = Boolean(cohorts.data?.length) || cohorts.isError;
  const onlyCohorts = useUrlParams().get("kind") === "cohorts";
  const cohortList = q ? <FoundCohorts q={q} /> : <CohortReports list={cohorts} />;
  const underReports = Object.values(states).some(Boolean) ? (
    <p className="text-sm text-faint">These filters do not apply to cohorts of traces, which are left out.</p>
  ) : (
    cohortList
  );
  return (
    <ReportsFrame>
      <div className="flex w-full max-w-6xl flex-1 flex-col gap-4">
        <Segmented
          label="Kind of report"
          value={onlyCohorts ? "cohorts" : ""}
          choices={KINDS}
          onChange={(kind) => setUrlParams({ kind }, "push")}
          className="self-start"
        />
        {onlyCohorts ? (
          <>
            <div className="flex">{hasCohorts && <SearchBox q={q} label="Search cohorts" />}</div>
            {cohortList}
          </>
        ) : (
          <>
            <DataReports filters={filters} hasCohorts={hasCohorts} />
            {hasCohorts && underReports}
          </>
        )}
      </div>
    </ReportsFrame>
  );
}
