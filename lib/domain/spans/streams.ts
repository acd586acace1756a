import type { TraceEvent } from "@/lib/contracts/trace";
import { TRACE_LIMITS } from "@/lib/contracts/trace-limits";
import { shorten } from "../text/phrases";

/** An event that has no place yet. */
export interface Draft {
  id: string;
  type: TraceEvent["type"];
  /** The id of the call that it answers. */
  answers?: string;
  fields: Record<string, unknown>;
}

/** By stream, how many of its events are known to have happened. */
export type Past = readonly number[];

interface Stream {
  service: string;
  name: string;
  ids: string[];
  /** That of its last event. */
  past: Past;
}

export function joinPasts(a: Past, b: Past): Past {
  if (a === b || b.length === 0) return a;
  if (a.length < b.length) return joinPasts(b, a);
  return a.map((count, stream) => Math.max(count, b[stream] ?? 0));
}

/** Numbers events so that `seq` and `caused_by` say what is known of their order, and nothing more. */
export class Streams {
  readonly events: TraceEvent[] = [];
  private readonly streams: Stream[] = [];
  private readonly counts = new Map<string, number>();

  private open(service: string): Stream {
    const label = shorten(service.replace(/[#\p{Cc}]/gu, "_"), 80);
    const count = (this.counts.get(label) ?? 0) + 1;
    this.counts.set(label, count);
    return { service, name: count === 1 ? label : `${label}#${count}`, ids: [], past: [] };
  }

  /** An event continues a stream only if it is known to follow all of it. Gives its past, with itself. */
  add({ id, type, answers, fields }: Draft, service: string, past: Past): Past {
    const { streams } = this;
    const stream =
      streams.find((each, index) => each.service === service && past[index] === each.ids.length) ??
      this.open(service);
    // A trace with more streams is not judged, so their order is not worth its cost.
    if (stream.ids.length === 0 && streams.length < TRACE_LIMITS.streams) streams.push(stream);

    const news = streams.flatMap(({ ids }, index) => {
      const count = past[index] ?? 0;
      return count > (stream.past[index] ?? 0) ? (ids[count - 1] ?? []) : [];
    });
    const causes = [...new Set([answers ?? [], news].flat())].slice(0, TRACE_LIMITS.causes);
    const seq = stream.ids.push(id);
    this.events.push({
      id,
      stream: stream.name,
      seq,
      type,
      ...(causes.length > 0 && { caused_by: causes }),
      ...fields,
    });
    stream.past = streams.map((each, index) => (each === stream ? seq : (past[index] ?? 0)));
    return stream.past;
  }
}
