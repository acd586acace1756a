// What is before what, by sequence numbers and causal links alone.
import type { Trace, TraceEvent } from "@/lib/contracts/trace";
import { TRACE_LIMITS } from "@/lib/contracts/trace-limits";
import { canonicalJson } from "../json/canonical-json";
import { counted } from "../text/phrases";

export interface Placed {
  event: TraceEvent;
  stream: number;
  /** Its place in one order that agrees with all that is known. It does not depend on the order of arrival. */
  rank: number;
  /** By stream, the last `seq` that is before it. Its own stream's entry is not kept up, so that neighbours can share this. */
  clock: readonly number[];
}

/** Something that is missing. It lies after `after` and before `before`, where those are known. */
export interface Gap {
  reason: string;
  after?: Placed;
  before?: Placed;
}

export interface Order {
  /** By rank. */
  events: Placed[];
  gaps: Gap[];
}

export function isBefore(a: Placed, b: Placed): boolean {
  return a.stream === b.stream ? a.event.seq < b.event.seq : a.event.seq <= (b.clock[a.stream] ?? 0);
}

/** Each stream's events in order, once each; or why they contradict each other. */
function toStreams(all: readonly TraceEvent[]): TraceEvent[][] | string {
  const byId = new Map<string, TraceEvent>();
  const streams = new Map<string, TraceEvent[]>();
  const clashes: string[] = [];
  for (const event of all) {
    const same = byId.get(event.id);
    if (same && canonicalJson(same) !== canonicalJson(event)) clashes.push(event.id);
    if (same) continue;
    byId.set(event.id, event);
    const stream = streams.get(event.stream) ?? [];
    stream.push(event);
    streams.set(event.stream, stream);
  }
  if (clashes.length > 0) return `Different events have the id ${clashes.sort()[0] ?? ""}.`;
  if (byId.size > TRACE_LIMITS.events) return `It has more than ${counted(TRACE_LIMITS.events, "event")}.`;
  if (streams.size > TRACE_LIMITS.streams)
    return `It has more than ${counted(TRACE_LIMITS.streams, "stream")}.`;

  const sorted = [...streams]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, events]) => events.sort((a, b) => a.seq - b.seq));
  const doubled = sorted.flatMap((events) =>
    events.filter(({ seq }, index) => seq === events[index - 1]?.seq),
  )[0];
  return doubled ? `Two events have the number ${doubled.seq} in the stream ${doubled.stream}.` : sorted;
}

function clockAfter(
  previous: readonly number[],
  causes: readonly Placed[],
  stream: number,
): readonly number[] {
  const others = causes.filter((cause) => cause.stream !== stream);
  if (others.length === 0) return previous;
  // Loops, since a trace can have 100,000 links between 256 streams.
  const clock = [...previous];
  for (const cause of others) {
    for (let at = 0; at < clock.length; at++) clock[at] = Math.max(clock[at] ?? 0, cause.clock[at] ?? 0);
    clock[cause.stream] = Math.max(clock[cause.stream] ?? 0, cause.event.seq);
  }
  return clock;
}

/** The order, or why the trace has none. */
export function orderOf({ events, faults }: Trace): Order | string {
  const streams = toStreams(events);
  return typeof streams === "string" ? streams : merge(streams, faults);
}

/** Takes from each stream in turn for as long as the causes of its next event have been placed. */
function merge(streams: TraceEvent[][], faults: readonly string[]): Order | string {
  const ids = new Set(streams.flat().map(({ id }) => id));
  const placed = new Map<string, Placed>();
  const gaps: Gap[] = faults.toSorted().map((reason) => ({ reason }));
  const zeros = streams.map(() => 0);
  const next = [...zeros];

  function placeNext(stream: number): boolean {
    const index = next[stream] ?? 0;
    const event = streams[stream]?.[index];
    const causedBy = event?.caused_by ?? [];
    if (!event || causedBy.some((id) => ids.has(id) && !placed.has(id))) return false;
    const previous = placed.get(streams[stream]?.[index - 1]?.id ?? "");
    const clock = clockAfter(
      previous?.clock ?? zeros,
      causedBy.flatMap((id) => placed.get(id) ?? []),
      stream,
    );
    const here = { event, stream, rank: placed.size, clock };
    placed.set(event.id, here);
    next[stream] = index + 1;

    const skipped = (previous?.event.seq ?? 0) + 1;
    if (event.seq > skipped)
      gaps.push({
        reason: `Number ${skipped} of the stream ${event.stream} is missing.`,
        after: previous,
        before: here,
      });
    const lost = causedBy.find((id) => !ids.has(id));
    if (lost !== undefined)
      gaps.push({ reason: `${event.id} is caused by ${lost}, which is missing.`, before: here });
    return true;
  }

  for (let before = -1; placed.size > before;) {
    before = placed.size;
    for (const stream of streams.keys()) while (placeNext(stream));
  }
  const stuck = streams.flatMap((events, stream) => events[next[stream] ?? 0] ?? [])[0];
  return stuck
    ? `Its causes run in a circle, which holds up ${stuck.id}.`
    : { events: [...placed.values()], gaps };
}
