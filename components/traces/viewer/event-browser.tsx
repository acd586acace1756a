import { type ReactNode, useCallback, useMemo, useState } from "react";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { useKeys } from "@/components/ui/use-keys";
import type { Objection } from "@/lib/contracts/trace";
import { FoldRow, GapRow, UnorderedRow } from "./between-rows";
import { EventList } from "./event-list";
import { EventRow } from "./event-row";
import { FieldsDialog } from "./fields-dialog";
import { type Row, rowsOf, unfolded, withContext } from "./rows";
import { SelectionBar } from "./selection-bar";
import { type Entry, relationOf, type Timeline } from "./timeline";

interface EventBrowserProps {
  timeline: Timeline;
  own: boolean;
  /** Gives the positions that show at first; undefined for all. */
  wanted: () => number[] | undefined;
  /** What is selected unless the URL names an event that shows. */
  first: Entry | undefined;
  objection: Objection | undefined;
}

function select({ key }: Entry): void {
  setUrlParams({ event: key });
}

/** One view of a trace's events: what is folded, what is selected, and the keys that move. */
export function EventBrowser({ timeline, own, wanted, first, objection }: EventBrowserProps): ReactNode {
  const [shown, setShown] = useState(() => {
    const positions = wanted();
    return positions && new Set(positions);
  });
  const [visit, setVisit] = useState(0);
  const [inspected, setInspected] = useState<Entry | null>(null);
  const rows = useMemo(() => rowsOf(timeline, shown), [timeline, shown]);
  const shows = ({ position }: Entry): boolean => !shown || shown.has(position);
  const named = timeline.byKey.get(useUrlParams().get("event") ?? "");
  const selected = named && shows(named) ? named : first;

  const reveal = (positions: number[]): void => setShown(new Set([...(shown ?? []), ...positions]));
  function goTo(entry: Entry | undefined): void {
    if (!entry) return;
    if (!shows(entry)) reveal(withContext(entry));
    select(entry);
    setVisit(visit + 1);
  }
  const inspect = useCallback((entry: Entry) => {
    select(entry);
    setInspected(entry);
  }, []);

  const at = selected?.position ?? -1;
  const decisive = objection?.events.flatMap((id) => timeline.byKey.get(id) ?? []) ?? [];
  useKeys({
    j: () => goTo(timeline.entries.find((entry) => entry.position > at && shows(entry))),
    k: () => goTo(timeline.entries.findLast((entry) => entry.position < at && shows(entry))),
    d: () => goTo(decisive[decisive.findIndex((entry) => entry === selected) + 1] ?? decisive[0]),
    f: () => setInspected(selected ?? null),
  });

  function render(row: Row): ReactNode {
    switch (row.kind) {
      case "fold":
        return <FoldRow fold={row} onOpen={() => reveal(unfolded(row, timeline))} />;
      case "gap":
        return <GapRow reasons={row.entry.gaps} />;
      case "unordered":
        return <UnorderedRow />;
      case "event": {
        const { entry } = row;
        const related = timeline.partial && entry.placed && selected && entry !== selected;
        return (
          <EventRow
            entry={entry}
            decides={decisive.includes(entry) ? objection?.status : undefined}
            selected={entry === selected}
            relation={related ? relationOf(entry, selected) : undefined}
            showStream={timeline.streams.length > 1}
            onSelect={select}
            onFields={inspect}
          />
        );
      }
    }
  }

  return (
    <>
      <EventList timeline={timeline} rows={rows} selected={selected} visit={visit}>
        {render}
      </EventList>
      {selected && (
        <SelectionBar own={own} timeline={timeline} selected={selected} decisive={decisive} onGo={goTo} />
      )}
      {inspected && <FieldsDialog event={inspected.event} onClose={() => setInspected(null)} />}
    </>
  );
}
