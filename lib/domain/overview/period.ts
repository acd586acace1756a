import type { PeriodQuery } from "@/lib/contracts/overview";
import { OVERVIEW } from "@/lib/contracts/overview-limits";
import { invalid, ok, type Result } from "@/lib/contracts/result";
import type { Instant } from "../obligation/obligation";

const DAY_MS = 86_400_000;
/** Every zone's offset is a multiple of this. */
const QUARTER_HOUR_MS = 900_000;

export interface PeriodDay {
  day: string;
  since: Instant;
  until: Instant;
}

export interface Period {
  from: string;
  to: string;
  since: Instant;
  until: Instant;
  days: PeriodDay[];
}

function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

function calendarOf(timeZone: string): (at: Instant) => string {
  const format = new Intl.DateTimeFormat("en-US", {
    timeZone,
    year: "numeric",
    month: "2-digit",
    day: "2-digit",
  });
  return (at) => format.format(at).replace(/(\d+)\/(\d+)\/(\d+)/, "$3-$1-$2");
}

/** Found by halving, since where clocks change at midnight a day has no 00:00 to convert. */
function startOf(day: string, dayAt: (at: Instant) => string): Instant {
  let before = Date.parse(day) - 64 * QUARTER_HOUR_MS;
  for (let step = 64 * QUARTER_HOUR_MS; step >= QUARTER_HOUR_MS; step /= 2) {
    if (dayAt(before + step) < day) before += step;
  }
  return before + QUARTER_HOUR_MS;
}

/** The calendar days that a query names, and when each begins and ends in its zone. */
export function periodOf(query: PeriodQuery, now: Instant): Result<Period> {
  const dayAt = calendarOf(query.zone);
  const to = query.to ?? dayAt(now);
  const from = query.from ?? addDays(to, 1 - query.days);
  const length = (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
  if (length < 1) return invalid({ path: "from", message: `must not be after the last day, ${to}` });
  if (length > OVERVIEW.longestDays) {
    return invalid({
      path: "from",
      message: `makes ${length} days; the longest period is ${OVERVIEW.longestDays}`,
    });
  }

  const since = startOf(from, dayAt);
  let until = since;
  const days = Array.from({ length }, (_, index) => {
    const start = until;
    until = startOf(addDays(from, index + 1), dayAt);
    return { day: addDays(from, index), since: start, until };
  });
  return ok({ from, to, since, until, days });
}
