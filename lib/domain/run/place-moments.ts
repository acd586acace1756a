// Puts what happened on streams, so that one event is before another exactly when the record shows that it was.
import { RUN_LIMITS } from "@/lib/contracts/run-limits";
import type { TraceEvent } from "@/lib/contracts/trace";
import type { Instant } from "../obligation/obligation";

export type Fields = Pick<TraceEvent, "type"> & Record<string, unknown>;

/** An event that has no place yet. It happened at some time between `from` and `to`, and after its causes. */
export interface Moment {
  id: string;
  from: Instant;
  to: Instant;
  causes: string[];
  fields: Fields;
}

interface Stream {
  name: string;
  moments: Moment[];
  /** How many of them were over before the moment that is being placed. */
  over: number;
  /** For each other stream, how many of its moments this one is already known to follow. */
  follows: Map<Stream, number>;
}

const CROWDED = `More than ${RUN_LIMITS.tracedAtOnce} of its events were at once, so their order is not all known.`;

function newStream(index: number): Stream {
  return { name: index === 0 ? "run" : `run-${index + 1}`, moments: [], over: 0, follows: new Map() };
}

function canFollow({ moments }: Stream, { from, causes }: Moment): boolean {
  const last = moments.at(-1);
  return !last || last.to < from || causes.includes(last.id);
}

/** The latest moment of each other stream that was over by then, unless this stream already follows it. */
function catchUp(stream: Stream, all: readonly Stream[], from: Instant): string[] {
  return all.flatMap((other) => {
    while ((other.moments[other.over]?.to ?? Infinity) < from) other.over++;
    if (other === stream || other.over === (stream.follows.get(other) ?? 0)) return [];
    stream.follows.set(other, other.over);
    return other.moments[other.over - 1]?.id ?? [];
  });
}

/**
 * A stream for each call would soon pass the limit on streams, and a single one would order ties. So a further
 * stream is used only by a moment that overlaps the last of every other. Causes must be listed before their effects.
 */
export function placeMoments(moments: readonly Moment[]): { events: TraceEvent[]; faults: string[] } {
  const main = newStream(0);
  const streams = [main];
  const faults = new Set<string>();

  function streamFor(moment: Moment): Stream {
    const free = streams.find((each) => canFollow(each, moment));
    if (free) return free;
    if (streams.length === RUN_LIMITS.tracedAtOnce) {
      faults.add(CROWDED);
      return main;
    }
    const added = newStream(streams.length);
    streams.push(added);
    return added;
  }

  const events = moments
    .toSorted((a, b) => a.from - b.from)
    .map((moment): TraceEvent => {
      const { id, from, fields } = moment;
      const stream = streamFor(moment);
      const causes = [...new Set([...moment.causes, ...catchUp(stream, streams, from)])];
      const seq = stream.moments.push(moment);
      return { id, stream: stream.name, seq, ...fields, ...(causes.length > 0 && { caused_by: causes }) };
    });
  return { events, faults: [...faults] };
}
