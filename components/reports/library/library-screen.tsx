"use client";

import { ListFilter } from "lucide-react";
import type { ReactNode } from "react";
import { useApiList } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Paged } from "@/components/ui/paged";
import { Empty } from "@/components/ui/states";
import { ReportsFrame } from "../reports-frame";
import { FirstReport } from "./first-report";
import { clearFilters, type Filters, LibraryFilters, useFilters } from "./library-filters";
import { ReportList } from "./report-list";

function Nothing({ filters }: { filters: Filters }): ReactNode {
  if (!Object.values(filters).some(Boolean)) return <FirstReport />;
  const clear = <Button onClick={() => clearFilters(filters)}>Show every report</Button>;
  return <Empty icon={ListFilter} title="No report matches these filters" action={clear} />;
}

export function LibraryScreen(): ReactNode {
  const filters = useFilters();
  const list = useApiList(
    "GET /reports",
    { account: useConsole().account.id, query: filters },
    (page) => page,
  );
  return (
    <ReportsFrame>
      <div className="flex w-full max-w-6xl flex-1 flex-col gap-4">
        <LibraryFilters filters={filters} seen={list.data?.map(({ definition }) => definition.name) ?? []} />
        <Paged list={list} what="the reports" empty={<Nothing filters={filters} />}>
          {(reports) => <ReportList key={JSON.stringify(filters)} reports={reports} />}
        </Paged>
      </div>
    </ReportsFrame>
  );
}
