import { DefinitionFault } from "./definition-fault";
import type { WallClock } from "../table/wall-clock";
import { DAY_MS, parseIsoTime } from "./iso-time";

const ANCHORS = [
  "as_of",
  "start_of_day",
  "start_of_week",
  "start_of_month",
  "start_of_quarter",
  "start_of_year",
] as const;
const UNITS = ["h", "d", "w", "mo", "q", "y"] as const;
/** Keeps every bound between the years 1000 and 9999, whatever the number of spans. */
const MAX_SPAN_DAYS = 100 * 366;

export type Anchor = (typeof ANCHORS)[number];
export type SpanUnit = (typeof UNITS)[number];

export interface Span {
  /** Negative to go back. */
  count: number;
  unit: SpanUnit;
}

export type Bound = { kind: "fixed"; at: number } | { kind: "relative"; anchor: Anchor; spans: Span[] };

const DAYS: Record<SpanUnit, number> = { h: 1 / 24, d: 1, w: 7, mo: 31, q: 92, y: 366 };
const MONTHS = { mo: 1, q: 3, y: 12 };

function parseSpan(text: string): Span {
  const [, count, written] = /^([+-]\d+)([a-z]+)$/.exec(text) ?? [];
  const unit = UNITS.find((each) => each === written);
  if (unit) return { count: Number(count), unit };
  throw new DefinitionFault(`has ${text}, but a span is a whole number of ${UNITS.join(", ")}, such as 7d`);
}

export function parseBound(text: string, clock: WallClock): Bound {
  const at = parseIsoTime(text.trim(), clock);
  if (at !== null) return { kind: "fixed", at };

  const [first, ...rest] = text.replace(/\s/g, "").split(/(?=[+-])/);
  const anchor = ANCHORS.find((each) => each === first);
  if (!anchor) {
    throw new DefinitionFault(
      `must be a date such as 2030-01-31, a time, or begin with ${ANCHORS.join(", ")}`,
    );
  }
  const spans = rest.map(parseSpan);
  const days = spans.reduce((sum, { count, unit }) => sum + Math.abs(count) * DAYS[unit], 0);
  if (days > MAX_SPAN_DAYS) throw new DefinitionFault(`must be within 100 years of ${anchor}`);
  return { kind: "relative", anchor, spans };
}

function startOf(anchor: Exclude<Anchor, "as_of">, wall: Date): number {
  const [year, month, day] = [wall.getUTCFullYear(), wall.getUTCMonth(), wall.getUTCDate()];
  switch (anchor) {
    case "start_of_day":
      return Date.UTC(year, month, day);
    case "start_of_week":
      return Date.UTC(year, month, day - ((wall.getUTCDay() + 6) % 7));
    case "start_of_month":
      return Date.UTC(year, month);
    case "start_of_quarter":
      return Date.UTC(year, month - (month % 3));
    case "start_of_year":
      return Date.UTC(year, 0);
  }
}

/** A month after 31 January is the last day of February. */
function addMonths(wall: number, months: number): number {
  const moved = new Date(wall);
  const month = moved.getUTCMonth() + months;
  const lastDay = new Date(Date.UTC(moved.getUTCFullYear(), month + 1, 0)).getUTCDate();
  return moved.setUTCMonth(month, Math.min(moved.getUTCDate(), lastDay));
}

/** Hours are elapsed time. Longer spans follow the calendar, and keep the time of day when clocks change. */
export function resolveBound(bound: Bound, asOf: number, clock: WallClock): number {
  if (bound.kind === "fixed") return bound.at;
  let wall = clock.wallAt(asOf);
  let instant = asOf;
  if (bound.anchor !== "as_of") {
    wall = startOf(bound.anchor, new Date(wall));
    instant = clock.instantOf(wall).ms;
  }
  // Both are carried, since neither can be had from the other in an hour that is skipped or comes twice.
  for (const { count, unit } of bound.spans) {
    if (unit === "h") {
      instant += count * 3_600_000;
      wall = clock.wallAt(instant);
    } else {
      const inDays = unit === "d" || unit === "w";
      wall = inDays ? wall + count * DAYS[unit] * DAY_MS : addMonths(wall, count * MONTHS[unit]);
      instant = clock.instantOf(wall).ms;
    }
  }
  return instant;
}
