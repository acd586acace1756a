import { WallClock } from "../table/wall-clock";

export const DAY_MS = 86_400_000;

export function wallClockOf(zone = "UTC"): WallClock {
  return new WallClock(zone);
}

const ISO = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?)(Z|[+-]\d\d:\d\d)?)?$/;

/** An ISO date or time, on this clock unless it states its zone. Null if it is none. */
export function parseIsoTime(text: string, clock: WallClock): number | null {
  const [, day, time = "00:00", zone] = ISO.exec(text) ?? [];
  if (day === undefined) return null;
  const stated = Date.parse(`${day}T${time}${zone ?? "Z"}`);
  // Date.parse takes 30 February for 2 March.
  if (Number.isNaN(stated) || !new Date(day).toISOString().startsWith(day)) return null;
  return zone === undefined ? clock.instantOf(stated).ms : stated;
}

/** The date alone at midnight on this clock, and otherwise the instant. */
export function showTime(instant: number, clock: WallClock): string {
  const wall = clock.wallAt(instant);
  return wall % DAY_MS === 0
    ? new Date(wall).toISOString().replace(/T.*/, "")
    : new Date(instant).toISOString().replace(".000Z", "Z");
}
