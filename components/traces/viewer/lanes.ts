import type { TraceEvent } from "@/lib/contracts/trace";

/** More would leave no room for the events. */
export const MAX_LANES = 10;

export interface Stream {
  name: string;
  /** The positions of its first and last events. */
  first: number;
  last: number;
  lane: number;
  /** It found no lane free, and so is in the last with others, where no line may join its events. */
  crowded: boolean;
}

/** A lane for each stream. Where there are too many for that, a stream takes over from one that has ended. */
export function assignLanes(events: readonly TraceEvent[]): Map<string, Stream> {
  const streams = new Map<string, Stream>();
  for (const [position, { stream: name }] of events.entries()) {
    const known = streams.get(name);
    if (known) known.last = position;
    else streams.set(name, { name, first: position, last: position, lane: streams.size, crowded: false });
  }
  if (streams.size <= MAX_LANES) return streams;

  const takenUntil = Array.from({ length: MAX_LANES - 1 }, () => -1);
  for (const stream of streams.values()) {
    const free = takenUntil.findIndex((last) => last < stream.first);
    stream.crowded = free === -1;
    stream.lane = stream.crowded ? MAX_LANES - 1 : free;
    if (!stream.crowded) takenUntil[free] = stream.last;
  }
  return streams;
}
