"use client";

import { CircleCheck, ListFilter } from "lucide-react";
import type { ReactNode } from "react";
import { useApiList } from "@/components/api/use-api";
import { EmptyRows } from "@/components/settings/rows";
import { setUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { MoreButton } from "@/components/ui/more-button";
import { Loaded } from "@/components/ui/states";
import { exactSpan } from "@/components/ui/wording";
import { DESK_TIMING } from "@/lib/contracts/desk-timing";
import { DeskExport } from "./desk-export";
import { DeskFilters } from "./desk-filters";
import { DeskList } from "./desk-list";
import { type Filters, useFilters } from "./filters";

function Nothing({ kind, assignee }: Filters): ReactNode {
  if (!kind && !assignee) {
    return (
      <EmptyRows icon={CircleCheck} tone="pass" title="The desk is clear">
        No outcome is in doubt, no incident is open, no report is overdue, and no work has stalled.
      </EmptyRows>
    );
  }
  const clear = (
    <Button onClick={() => setUrlParams({ kind: null, assignee: null }, "push")}>Show everything</Button>
  );
  return <EmptyRows icon={ListFilter} title="Nothing matches these filters" action={clear} />;
}

export function DeskPage(): ReactNode {
  const { account } = useConsole();
  const filters = useFilters();
  const query = useApiList("GET /desk", { account: account.id, query: filters }, (page) => page);
  return (
    <div className="w-full max-w-6xl space-y-4">
      <div className="flex flex-wrap items-center gap-2">
        <DeskFilters {...filters} />
        <DeskExport {...filters} />
      </div>
      <Loaded query={query} what="the desk">
        {(items) => (
          <>
            {items.length === 0 ? (
              <Nothing {...filters} />
            ) : (
              <DeskList key={JSON.stringify(filters)} items={items} />
            )}
            <MoreButton query={query}>Show newer ones</MoreButton>
          </>
        )}
      </Loaded>
      <p className="text-sm text-faint">
        Oldest first. An approved action comes here if it is not started within{" "}
        {exactSpan(DESK_TIMING.startGraceMs)}, and an observer if work waits on it after{" "}
        {exactSpan(DESK_TIMING.silenceMs)} without contact.
      </p>
    </div>
  );
}
