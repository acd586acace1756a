import { formatNumber } from "@/components/ui/wording";

/** Rounded down, so that nothing short of all reads as 100% or as a threshold that it missed. Null of nothing. */
export function formatShare(part: number, whole: number): string | null {
  if (whole === 0) return null;
  const tenths = Math.floor((part * 1000) / whole);
  return tenths === 0 && part > 0 ? "<0.1%" : `${formatNumber(tenths / 10)}%`;
}

export function sumOf<Key extends string>(tally: Partial<Record<Key, number>>, keys: readonly Key[]): number {
  return keys.reduce((sum, key) => sum + (tally[key] ?? 0), 0);
}

const UNITS = [
  { name: "d", ms: 86_400_000 },
  { name: "h", ms: 3_600_000 },
  { name: "min", ms: 60_000 },
  { name: "s", ms: 1000 },
];

/** To two units, since "1 h" would hide up to half of a wait. */
export function formatWait(ms: number): string {
  const [large, small] = UNITS.filter((unit) => ms >= unit.ms);
  if (!large) return "under 1 s";
  const rest = small ? Math.floor((ms % large.ms) / small.ms) : 0;
  return `${Math.floor(ms / large.ms)} ${large.name}${small && rest > 0 ? ` ${rest} ${small.name}` : ""}`;
}

const DAY = new Intl.DateTimeFormat("en", { month: "short", day: "numeric", timeZone: "UTC" });
const DAYS = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeZone: "UTC" });

export const formatDay = (day: string): string => DAY.format(new Date(day));
export const formatDays = (from: string, to: string): string =>
  DAYS.formatRange(new Date(from), new Date(to));

/** Throws a RangeError on a time or zone that is none. */
export function formatMoment(at: string, timeZone: string): string {
  return new Date(at).toLocaleString("en", {
    dateStyle: "medium",
    timeStyle: "short",
    hourCycle: "h23",
    timeZone,
  });
}
