import type { Trace, TraceEvent } from "@/lib/contracts/trace";
import { isBefore, type Order, orderOf, type Placed } from "@/lib/domain/trace/order";
import { assignLanes, type Stream } from "./lanes";
import { readingOrder } from "./reading-order";

export interface Entry {
  event: TraceEvent;
  /** Its id, unless a different event has that too. */
  key: string;
  /** Counts from 0 down the page. */
  position: number;
  lane: number;
  /** Undefined in a trace that has no order. */
  placed: Placed | undefined;
  causes: Entry[];
  effects: Entry[];
  /** What is missing before it. */
  gaps: string[];
}

export interface Timeline {
  entries: Entry[];
  byKey: Map<string, Entry>;
  streams: Stream[];
  lanes: number;
  /** Why the trace has no order, if it has none. */
  contradiction: string | null;
  /** Whether any two of its events have no known order. */
  partial: boolean;
}

export type Relation = "before" | "after" | "unordered";

/** How an event stands to another. */
export function relationOf({ placed }: Entry, { placed: other }: Entry): Relation {
  if (!placed || !other) return "unordered";
  if (isBefore(placed, other)) return "before";
  return isBefore(other, placed) ? "after" : "unordered";
}

/** All that can be shown of a trace that contradicts itself: each different event, by stream and number. */
function byStream(events: readonly TraceEvent[]): TraceEvent[] {
  const distinct = new Map(events.map((event) => [JSON.stringify(event), event]));
  return [...distinct.values()].sort((a, b) =>
    a.stream === b.stream ? a.seq - b.seq : a.stream < b.stream ? -1 : 1,
  );
}

function link(byKey: Map<string, Entry>, { gaps }: Order): void {
  for (const entry of byKey.values()) {
    entry.causes = [...new Set(entry.event.caused_by)].flatMap((id) => byKey.get(id) ?? []);
    for (const cause of entry.causes) cause.effects.push(entry);
  }
  for (const { reason, before } of gaps) if (before) byKey.get(before.event.id)?.gaps.push(reason);
}

export function timelineOf(trace: Trace): Timeline {
  const order = orderOf(trace);
  const placed = typeof order === "string" ? [] : readingOrder(order.events);
  const events = typeof order === "string" ? byStream(trace.events) : placed.map(({ event }) => event);
  const streams = assignLanes(events);
  const byKey = new Map<string, Entry>();
  const entries = events.map((event, position): Entry => {
    const key = byKey.has(event.id) ? `${event.id} (${position + 1})` : event.id;
    const lane = streams.get(event.stream)?.lane ?? 0;
    const entry = { event, key, position, lane, placed: placed[position], causes: [], effects: [], gaps: [] };
    byKey.set(key, entry);
    return entry;
  });
  if (typeof order !== "string") link(byKey, order);

  return {
    entries,
    byKey,
    streams: [...streams.values()],
    lanes: entries.reduce((most, { lane }) => Math.max(most, lane + 1), 1),
    contradiction: typeof order === "string" ? order : null,
    partial: entries.some((entry, position) => {
      const above = entries[position - 1];
      return above !== undefined && relationOf(above, entry) !== "before";
    }),
  };
}
