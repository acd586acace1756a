import { useVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, useCallback, useEffectEvent, useLayoutEffect, useRef } from "react";
import { gutterOf, LaneDrawing } from "./lane-drawing";
import { positionOf, type Row } from "./rows";
import type { Entry, Timeline } from "./timeline";

const ESTIMATED_HEIGHT: Record<Row["kind"], number> = { event: 64, gap: 44, unordered: 24, fold: 34 };
const OVERSCAN = 6;
const MARGIN = 12;

interface EventListProps {
  timeline: Timeline;
  rows: Row[];
  selected: Entry | undefined;
  /** Whenever this changes, the selected event is scrolled to. A click selects without moving anything. */
  visit: number;
  children: (row: Row) => ReactNode;
}

/** Rows beside their lanes. Only those near the view are in the page. */
export function EventList({ timeline, rows, selected, visit, children }: EventListProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- none of its functions goes to a memoized component
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => ESTIMATED_HEIGHT[rows[index]?.kind ?? "event"],
    // A new function has every row's place worked out again.
    getItemKey: useCallback(
      (index: number) => {
        const row = rows[index];
        return row ? `${row.kind} ${positionOf(row)}` : index;
      },
      [rows],
    ),
    overscan: OVERSCAN,
    paddingStart: MARGIN,
    paddingEnd: MARGIN,
    scrollPaddingStart: MARGIN,
    scrollPaddingEnd: MARGIN,
  });
  const drawn = virtualizer.getVirtualItems().flatMap((item) => {
    const row = rows[item.index];
    return row ? { row, item } : [];
  });

  const scrollToSelected = useEffectEvent(() => {
    const index = rows.findIndex((row) => row.kind === "event" && row.entry === selected);
    const near = drawn.some(({ item }) => item.index === index);
    // Only once it has been measured is an event known to be too tall to have its heading in view.
    const showHeading = (arrived: boolean): void => {
      const start = virtualizer.measurementsCache[index]?.start ?? Infinity;
      if (arrived && start < (virtualizer.scrollOffset ?? 0))
        virtualizer.scrollToIndex(index, { align: "start" });
    };
    if (index !== -1)
      virtualizer.scrollToIndex(index, { align: near ? "auto" : "center", onSettled: showHeading });
    scroller.current?.scrollIntoView({ block: "nearest" });
  });
  useLayoutEffect(() => scrollToSelected(), [visit]);

  return (
    <div ref={scroller} className="min-h-0 flex-1 overflow-y-auto px-2 contain-strict md:px-4">
      <div className="relative mx-auto max-w-4xl" style={{ height: virtualizer.getTotalSize() }}>
        <LaneDrawing timeline={timeline} drawn={drawn} selected={selected} />
        {drawn.map(({ row, item }) => (
          <div
            key={item.key}
            ref={virtualizer.measureElement}
            data-index={item.index}
            className="absolute right-0 py-0.75"
            style={{ top: item.start, left: gutterOf(timeline.lanes) }}
          >
            {children(row)}
          </div>
        ))}
      </div>
    </div>
  );
}
