// The starts and ends of spans, and which of them are known to come before which.
import type { Span } from "./span";
import { append, type SpanTree } from "./span-tree";

const MICROSECOND = 1000n;
const MILLISECOND = 1_000_000n;

export interface Moment {
  /** A tick of a clock belongs to no span. */
  of?: { span: Span; side: "start" | "end" };
  /** Those that come directly after it. */
  next: Moment[];
}

/** By its process's clock, a moment lies at or after `from`, and before `until`. */
interface Reading {
  moment: Moment;
  clock: string;
  from: bigint;
  until: bigint;
}

/**
 * Equal for spans that are known to be of one process: their resource is that of no other, or it is the same all along
 * a line of parents that never leaves the process.
 */
function clocksOf(spans: SpanTree["spans"]): Map<string, string> {
  const clocks = new Map<string, string>();
  for (const { id, parent, remote, resource, unique } of spans.values()) {
    const inherits =
      parent !== undefined && !remote && (spans.get(parent)?.resource ?? resource) === resource;
    const begunBy = inherits ? (clocks.get(parent) ?? `${resource} ${parent}`) : `${resource} ${id}`;
    clocks.set(id, unique ? resource : begunBy);
  }
  return clocks;
}

/**
 * The JavaScript SDK cuts a start down to its millisecond and adds the duration to that, so both ends of such a span
 * may be up to a millisecond later than they say.
 */
function readClock(moment: Moment, clock: string): Reading | undefined {
  const times = moment.of?.span.times;
  if (!moment.of || !times) return undefined;
  const from = BigInt(times[moment.of.side]);
  const isCoarse = from % MILLISECOND === 0n || BigInt(times.start) % MILLISECOND === 0n;
  return { moment, clock, from, until: from + (isCoarse ? MILLISECOND : MICROSECOND) };
}

/** A line of ticks orders every pair that the clock can tell apart, without an edge for each pair. */
function ticksOf(readings: Reading[]): Moment[] {
  const marks = [
    ...readings.map(({ moment, until }) => ({ moment, time: until, isOver: true })),
    ...readings.map(({ moment, from }) => ({ moment, time: from, isOver: false })),
  ].sort((a, b) => Number(a.time - b.time));
  const ticks: Moment[] = [];
  for (const { moment, isOver } of marks) {
    const last = ticks.at(-1);
    if (isOver) {
      const tick = { next: [] };
      moment.next.push(tick);
      last?.next.push(tick);
      ticks.push(tick);
    } else last?.next.push(moment);
  }
  return ticks;
}

/** With nothing known but that each span starts before it ends. */
export function unrelatedMoments(spans: SpanTree["spans"]): Moment[] {
  return [...spans.values()].flatMap((span) => {
    const end: Moment = { of: { span, side: "end" }, next: [] };
    return [{ of: { span, side: "start" }, next: [end] }, end];
  });
}

/** A child's end says nothing of its parent's: the parent may not have waited. */
export function relatedMoments(spans: SpanTree["spans"]): Moment[] {
  const moments = unrelatedMoments(spans);
  const clocks = clocksOf(spans);
  const byClock = new Map<string, Reading[]>();
  const starts = new Map<string, { moment: Moment; reading: Reading | undefined }>();
  for (const moment of moments) {
    const id = moment.of?.span.id ?? "";
    const reading = readClock(moment, clocks.get(id) ?? id);
    if (reading) append(byClock, reading.clock, reading);
    if (moment.of?.side === "start") starts.set(id, { moment, reading });
  }

  for (const [id, { moment, reading }] of starts) {
    const { parent, links = [] } = spans.get(id) ?? {};
    for (const cause of [parent ?? "", ...links].flatMap((each) => starts.get(each) ?? [])) {
      // A span can be given an earlier start, and a link can be added late. Within a process, the clock shows it.
      const isLater =
        reading && cause.reading?.clock === reading.clock && reading.until <= cause.reading.from;
      if (!isLater) cause.moment.next.push(moment);
    }
  }
  return [...moments, ...[...byClock.values()].flatMap(ticksOf)];
}

/** Each after all that come before it; undefined if they run in a circle. */
export function inOrder(moments: readonly Moment[]): Moment[] | undefined {
  const awaited = new Map<Moment, number>();
  for (const { next } of moments) for (const each of next) awaited.set(each, (awaited.get(each) ?? 0) + 1);
  const ordered = moments.filter((moment) => !awaited.has(moment));
  for (const { next } of ordered) {
    for (const each of next) {
      const left = (awaited.get(each) ?? 0) - 1;
      awaited.set(each, left);
      if (left === 0) ordered.push(each);
    }
  }
  return ordered.length === moments.length ? ordered : undefined;
}
