import clsx from "clsx";
import { Keyboard, ListFilter } from "lucide-react";
import { type ReactNode, useState } from "react";
import { PageLink } from "@/components/datasets/page-link";
import { RUNS_PATH } from "@/components/runs/run-link";
import { formatCount } from "@/components/shell/format-count";
import { usePulse } from "@/components/shell/use-pulse";
import { Button, LINK_CLASS, TextButton } from "@/components/ui/button";
import { Segmented } from "@/components/ui/segmented";
import { useKeys } from "@/components/ui/use-keys";
import type { QueueCounts } from "@/lib/contracts/queue";
import { SelectionBar } from "../bulk/selection-bar";
import type { Selection } from "../bulk/use-selection";
import { KeysDialog } from "../keys-dialog";
import { type Filters, showView, VIEW_NAMES, VIEWS } from "../review-url";
import { FilterChips, FilterFields } from "./filter-fields";
import { QueueList } from "./queue-list";
import { SearchBox } from "./search-box";
import type { Queue } from "./use-queue";

function Freshness({
  queue: { query, outOfOrder, sort },
  filters,
}: {
  queue: Queue;
  filters: Filters;
}): ReactNode {
  const live = usePulse().isSuccess && query.isSuccess;
  if (query.isError) {
    return (
      query.data && (
        <span role="alert" className="font-medium text-fail">
          Could not refresh. <TextButton onClick={() => void query.refetch()}>Retry</TextButton>
        </span>
      )
    );
  }
  if (outOfOrder) return <TextButton onClick={sort}>The queue changed: sort it</TextButton>;
  return (
    <>
      {live && (
        <>
          <span className="mr-1.5 mb-px inline-block size-1.5 rounded-full bg-pass" />
          <span className="md:max-xl:sr-only">Live · </span>
        </>
      )}
      {filters.view === "decided" ? "Latest first" : "Soonest expiry first"}
    </>
  );
}

interface QueuePaneProps {
  queue: Queue;
  filters: Filters;
  counts: QueueCounts | undefined;
  openId: string | null;
  selection: Selection | null;
}

export function QueuePane({ counts, ...list }: QueuePaneProps): ReactNode {
  const { queue, filters, openId, selection } = list;
  const [filtering, setFiltering] = useState(false);
  const [listingKeys, setListingKeys] = useState(false);
  useKeys({ "?": () => setListingKeys(true) });

  const views = VIEWS.map((view) => ({
    value: view,
    label: (
      <>
        {VIEW_NAMES[view]}{" "}
        {counts && view !== "decided" && (
          <span className="text-faint tabular-nums">{formatCount(counts[view])}</span>
        )}
      </>
    ),
  }));

  return (
    <section
      aria-label="Queue"
      className={clsx(
        "flex min-w-0 flex-col bg-card max-md:flex-1 md:w-80 md:shrink-0 md:border-r xl:w-92",
        openId && "max-md:hidden",
      )}
    >
      <div className="space-y-2 border-b px-4 py-3">
        <div className="flex h-7 items-center gap-1">
          <h1 className="text-lg font-semibold">Review</h1>
          <PageLink to={RUNS_PATH} className={clsx(LINK_CLASS, "ml-1.5 text-sm")}>
            Runs
          </PageLink>
          <PageLink to="/review/grants" className={clsx(LINK_CLASS, "mr-auto ml-1.5 text-sm")}>
            Grants
          </PageLink>
          <p className="text-right text-sm/3.5 text-faint">
            <Freshness queue={queue} filters={filters} />
          </p>
        </div>
        <div className="flex items-center gap-2">
          <SearchBox q={filters.q} />
          <Button aria-expanded={filtering} onClick={() => setFiltering(!filtering)}>
            <ListFilter /> Filter
          </Button>
          <Button
            variant="ghost"
            size="icon"
            className="-mx-1 max-md:hidden"
            aria-label="List the keys"
            title="List the keys (?)"
            onClick={() => setListingKeys(true)}
          >
            <Keyboard />
          </Button>
        </div>
        {filtering && <FilterFields filters={filters} />}
        <FilterChips filters={filters} />
        <Segmented label="View" value={filters.view} choices={views} onChange={showView} />
      </div>
      <div
        className="relative flex min-h-0 flex-1 flex-col overflow-y-auto"
        onPointerEnter={() => queue.hold(true)}
        onPointerLeave={() => queue.hold(false)}
      >
        <QueueList {...list} />
      </div>
      {selection && <SelectionBar selection={selection} queue={queue} />}
      {listingKeys && <KeysDialog onClose={() => setListingKeys(false)} />}
    </section>
  );
}
