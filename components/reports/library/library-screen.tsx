"use client";

import { ListFilter } from "lucide-react";
import type { ReactNode } from "react";
import { useApiList } from "@/components/api/use-api";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Paged } from "@/components/ui/paged";
import { Segmented } from "@/components/ui/segmented";
import { Empty } from "@/components/ui/states";
import { ReportsFrame } from "../reports-frame";
import { CohortReports } from "./cohort-reports";
import { FirstReport } from "./first-report";
import { clearFilters, type Filters, LibraryFilters, useFilters } from "./library-filters";
import { ReportList } from "./report-list";

const COHORTS_AT_FIRST = 10;
const KINDS = [
  { value: "", label: "All reports" },
  { value: "cohorts", label: "Cohorts of traces" },
] as const;

function Nothing({ filters }: { filters: Filters }): ReactNode {
  if (!Object.values(filters).some(Boolean)) return <FirstReport />;
  const clear = <Button onClick={() => clearFilters(filters)}>Show every report</Button>;
  return <Empty icon={ListFilter} title="No report matches these filters" action={clear} />;
}

function DataReports({ filters, empty }: { filters: Filters; empty: ReactNode }): ReactNode {
  const list = useApiList(
    "GET /reports",
    { account: useConsole().account.id, query: filters },
    (page) => page,
  );
  return (
    <>
      <LibraryFilters filters={filters} seen={list.data?.map(({ definition }) => definition.name) ?? []} />
      <Paged list={list} what="the reports" empty={empty}>
        {(reports) => <ReportList key={JSON.stringify(filters)} reports={reports} />}
      </Paged>
    </>
  );
}

export function LibraryScreen(): ReactNode {
  const filters = useFilters();
  const kind = useUrlParams().get("kind") === "cohorts" ? "cohorts" : "";
  const filtered = Object.values(filters).some(Boolean);
  const request = { account: useConsole().account.id, query: { limit: COHORTS_AT_FIRST } };
  const cohorts = useApiList("GET /cohorts", request, (page) => page);
  const hasCohorts = Boolean(cohorts.data?.length);
  const showsCohorts = kind === "cohorts" || (!filtered && (hasCohorts || cohorts.isError));
  return (
    <ReportsFrame>
      <div className="flex w-full max-w-6xl flex-1 flex-col gap-4">
        <Segmented
          label="Kind of report"
          value={kind}
          choices={KINDS}
          onChange={(chosen) => setUrlParams({ kind: chosen }, "push")}
          className="self-start"
        />
        {kind === "" && (
          <DataReports filters={filters} empty={(filtered || !hasCohorts) && <Nothing filters={filters} />} />
        )}
        {showsCohorts && <CohortReports list={cohorts} />}
        {hasCohorts && !showsCohorts && (
          <p className="text-sm text-faint">A search or a filter leaves out the cohorts of traces.</p>
        )}
      </div>
    </ReportsFrame>
  );
}
