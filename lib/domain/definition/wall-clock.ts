import { tzOffset } from "@date-fns/tz";

export const DAY_MS = 86_400_000;
/** Enough for every day of a century; a file with more starts the cache again. */
const CACHED_DAYS = 40_000;

/** A wall time is what a zone's clocks show, written as if it were an instant in UTC. */
export interface WallClock {
  wallAt(instant: number): number;
  /** Of a time that comes twice, the first. A time that is skipped moves on by the length of the gap. */
  instantAt(wall: number): number;
}

const UTC: WallClock = { wallAt: (instant) => instant, instantAt: (wall) => wall };

export function wallClockOf(zone = "UTC"): WallClock {
  if (zone === "UTC") return UTC;
  const lookUp = (instant: number): number => Math.round(tzOffset(zone, new Date(instant)) * 60_000);
  const atMidnight = new Map<number, number>();

  function offsetOfDay(day: number): number {
    let offset = atMidnight.get(day);
    if (offset === undefined) {
      if (atMidnight.size >= CACHED_DAYS) atMidnight.clear();
      atMidnight.set(day, (offset = lookUp(day * DAY_MS)));
    }
    return offset;
  }

  // A look-up takes microseconds, so one is made for each row only on days when the clocks change.
  function offsetAt(instant: number): number {
    const day = Math.floor(instant / DAY_MS);
    const offset = offsetOfDay(day);
    return offset === offsetOfDay(day + 1) ? offset : lookUp(instant);
  }

  return {
    wallAt: (instant) => instant + offsetAt(instant),
    instantAt(wall) {
      const [before, after] = [offsetAt(wall - DAY_MS), offsetAt(wall + DAY_MS)];
      const onlyAfter = offsetAt(wall - before) !== before && offsetAt(wall - after) === after;
      return wall - (onlyAfter ? after : before);
    },
  };
}

const ISO = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?)(Z|[+-]\d\d:\d\d)?)?$/;

/** An ISO date or time, on this clock unless it states its zone. Null if it is none. */
export function parseIsoTime(text: string, clock: WallClock): number | null {
  const [, day, time = "00:00", zone] = ISO.exec(text) ?? [];
  if (day === undefined) return null;
  const stated = Date.parse(`${day}T${time}${zone ?? "Z"}`);
  // Date.parse takes 30 February for 2 March.
  if (Number.isNaN(stated) || !new Date(day).toISOString().startsWith(day)) return null;
  return zone === undefined ? clock.instantAt(stated) : stated;
}

/** The date alone at midnight on this clock, and otherwise the instant. */
export function showTime(instant: number, clock: WallClock): string {
  const wall = clock.wallAt(instant);
  return wall % DAY_MS === 0
    ? new Date(wall).toISOString().replace(/T.*/, "")
    : new Date(instant).toISOString().replace(".000Z", "Z");
}
