"use client";

import clsx from "clsx";
import { ListFilter, RefreshCw, ScrollText } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useApiList } from "@/components/api/use-api";
import { READ_ONCE } from "@/components/overview/read-once";
import { PANEL_CLASS } from "@/components/settings/section";
import { useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Paged } from "@/components/ui/paged";
import { Empty, Loaded } from "@/components/ui/states";
import { counted } from "@/lib/domain/text/phrases";
import { clearFilters, EventFilters, type Filters, useFilters } from "./event-filters";
import { EventRow } from "./event-row";
import { useLogStatus } from "./sealing";

const NOTHING_YET = (
  <Empty icon={ScrollText} title="Nothing is sealed yet">
    An event appears here about a second after it happens.
  </Empty>
);

/** What is being read stays where it is: newer events come in only when they are asked for. */
function Results({ filters, size }: { filters: Filters; size: number }): ReactNode {
  const account = useConsole().account.id;
  const list = useApiList("GET /audit/events", { account, query: filters }, (page) => page, READ_ONCE);
  const [sizeWhenRead, setSizeWhenRead] = useState(size);
  const open = useUrlParams().get("entry");
  const filtered = Object.values(filters).some(Boolean);

  function refresh(): void {
    setSizeWhenRead(size);
    void list.refetch();
  }
  return (
    <div className="space-y-2">
      <div className="flex min-h-7 flex-wrap items-center gap-2">
        <p className="mr-auto text-sm text-faint">Newest first, in this computer’s time zone</p>
        {size > sizeWhenRead && (
          <Button size="sm" onClick={refresh}>
            <RefreshCw /> Refresh: {counted(size - sizeWhenRead, "event")} sealed since
          </Button>
        )}
        {filtered && (
          <Button size="sm" variant="ghost" onClick={clearFilters}>
            Clear the filters
          </Button>
        )}
      </div>
      {list.data?.length === 0 && list.hasNextPage && (
        <p className="py-4 text-center text-soft">
          Nothing matches so far. Older events are still to be searched.
        </p>
      )}
      <Paged
        list={list}
        what="the events"
        empty={filtered ? <Empty icon={ListFilter} title="No event matches these filters" /> : NOTHING_YET}
      >
        {(events) => (
          <ol aria-label="Events" className={clsx(PANEL_CLASS, "divide-y")}>
            {events.map((event) => (
              <EventRow key={event.index} event={event} open={open === String(event.index)} />
            ))}
          </ol>
        )}
      </Paged>
    </div>
  );
}

export function EventsPage(): ReactNode {
  const filters = useFilters();
  return (
    <>
      <EventFilters filters={filters} />
      <Loaded query={useLogStatus()} what="the events">
        {({ size }) => <Results key={JSON.stringify(filters)} filters={filters} size={size} />}
      </Loaded>
    </>
  );
}
