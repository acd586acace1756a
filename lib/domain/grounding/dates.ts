import { casual, GB, type ParsedResult } from "chrono-node/en";
import type { Period } from "@/lib/contracts/statement-commands";
import type { Span } from "@/lib/contracts/statement-contract";
import type { Instant } from "../obligation/obligation";

export interface FoundDate extends Span {
  /** The days that it covers, under each way of reading it. One day has equal ends. */
  readings: Period[];
  /** Whether the readings differ only in a year that was left out, so that any of them will do. */
  plain: boolean;
}

const DAY_MS = 86_400_000;

export const dayOf = (instant: Instant): string => new Date(instant).toISOString().slice(0, 10);

/** The first instant after a day, in UTC. */
export const endOfDay = (day: string): Instant => Date.parse(day) + DAY_MS;

const months = (year: number, first: number, last: number): Period => ({
  from: dayOf(Date.UTC(year, first - 1, 1)),
  to: dayOf(Date.UTC(year, last, 0)),
});

/** "40000 years ago" is no day that four digits can spell, and Date.UTC takes the year 30 for 1930. */
function hasPlainYear(parts: ParsedResult["start"]): boolean {
  const year = parts.get("year") ?? 0;
  return year >= 100 && year <= 9999;
}

function daysOf(parts: ParsedResult["start"]): Period {
  const [year, month] = [parts.get("year") ?? 0, parts.get("month") ?? 1];
  if (parts.isCertain("month") && !parts.isCertain("day")) return months(year, month, month);
  const day = dayOf(Date.UTC(year, month - 1, parts.get("day") ?? 1));
  return { from: day, to: day };
}

function findQuartersAndYears(text: string, offset: number): FoundDate[] {
  return [...text.matchAll(/\bQ([1-4]),? (20\d\d)\b|(?<=\b(?:in|for|during|year) )(20\d\d)\b/g)].map(
    (match) => {
      const [whole, quarter, year, alone] = match;
      const last = Number(quarter) * 3;
      const period = alone ? months(Number(alone), 1, 12) : months(Number(year), last - 2, last);
      return {
        start: offset + match.index,
        end: offset + match.index + whole.length,
        readings: [period],
        plain: true,
      };
    },
  );
}

/** The dates in a stretch of text. One without its year is the nearest to when it was written, or the next. */
export function findDates(text: string, within: Span, writtenAt: Instant): FoundDate[] {
  const stretch = text.slice(within.start, within.end).replace(/\s/g, " ");
  const reference = { instant: new Date(writtenAt), timezone: 0 };
  const [american = [], british = [], forward = []] = [
    casual.parse(stretch, reference),
    GB.parse(stretch, reference),
    casual.parse(stretch, reference, { forwardDate: true }),
  ].map((results) =>
    results
      .filter(({ start }) => start.isCertain("month") || start.isCertain("weekday"))
      .filter(({ start, end }) => hasPlainYear(start) && hasPlainYear(end ?? start))
      .map(({ index, text: said, start, end }) => ({
        index,
        said,
        named: start.isCertain("month"),
        period: { from: daysOf(start).from, to: daysOf(end ?? start).to },
      })),
  );

  const dates = american.map(({ index, said, named, period }): FoundDate => {
    const alike = (all: typeof american): Period =>
      all.find((each) => each.index === index)?.period ?? period;
    // 01/02 is two dates. But the British parser would take "March 24" for a month of 2024.
    const other = /\p{L}{3}/u.test(said) ? period : alike(british);
    const start = within.start + index;
    // "Next Friday" is not the same Friday to everyone.
    return {
      start,
      end: start + said.length,
      readings: [period, other, alike(forward)],
      plain: named && other.from === period.from,
    };
  });
  return [...dates, ...findQuartersAndYears(stretch, within.start)];
}
