import type { Readings } from "./convention";
import { monthNamed } from "./month-names";

export const DATE_ORDERS = ["dmy", "mdy", "ymd"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** Midnight of a day as if in UTC, or the readings of a day whose order matters. */
type Day = number | Readings<DateOrder, number>;

export interface ParsedDate {
  day: Day;
  timeMs: number;
  /** Null if it states no zone. */
  offsetMs: number | null;
  shortYear: boolean;
}

const TIME =
  /(?:T|,? (?:at )?)(\d\d?)(?::(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)?|(?= ?[ap]))(?: ?([ap])\.?m\.?)? ?(Z|UTC|GMT)? ?(?:([-+])(\d\d?):?(\d\d)?)?$/i;
/** What databases write, which is read without the patterns below, for speed. */
const ISO_TIME = /^\d{4}-\d\d-\d\d[T ](?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d{3})?Z?$/;
const YEAR_FIRST = /^(\d{4})(?:([-/.])(\d\d?)\2(\d\d?)|(\d\d)(\d\d)|年(\d\d?)月(\d\d?)日)$/;
const NUMERIC = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
const NAMED = [
  /^(?<day>\d\d?)(?:st|nd|rd|th|er|\.)?(?: of | de |[-/ ])?(?<month>\p{L}+)\.?(?: de |, |[-/ ])?(?<year>\d{4}|\d\d)$/iu,
  /^(?<month>\p{L}+)\.?[-/ ](?<day>\d\d?)(?:st|nd|rd|th)?(?:, ?|[-/ ])(?<year>\d{4}|\d\d)$/iu,
  /^(?<year>\d{4})[-/ ](?<month>\p{L}+)\.?[-/ ](?<day>\d\d?)$/u,
];

/** As in POSIX. */
export const FIRST_SHORT_YEAR = 1969;

function midnight(year: string, month: number, day: number): number | undefined {
  const century = year.length > 2 ? 0 : Number(year) < FIRST_SHORT_YEAR % 100 ? 2000 : 1900;
  const fullYear = century + Number(year);
  if (fullYear < 100 || !(month >= 1 && month <= 12 && day >= 1)) return undefined;
  const ms = Date.UTC(fullYear, month - 1, day);
  return day <= 28 || ms < Date.UTC(fullYear, month) ? ms : undefined;
}

function numericDay([, a = "", mark, b = "", c = ""]: string[], stated?: DateOrder): Day | undefined {
  // Were 13/04/26 allowed to begin with its year, no file with short years could prove its order.
  const mayLeadWithYear = c.length === 2 && a.length === 2 && (mark === "-" || stated === "ymd");
  const by = {
    dmy: midnight(c, Number(b), Number(a)),
    mdy: midnight(c, Number(a), Number(b)),
    ymd: mayLeadWithYear ? midnight(a, Number(b), Number(c)) : undefined,
  };
  return (by.dmy ?? by.mdy ?? by.ymd) === undefined
    ? undefined
    : { by, usual: mark === "." ? "dmy" : undefined };
}

function parseDay(text: string, stated?: DateOrder): ParsedDate | undefined {
  const dated = (day: Day | undefined, year: string): ParsedDate | undefined =>
    day === undefined ? undefined : { day, timeMs: 0, offsetMs: null, shortYear: year.length === 2 };

  const iso = YEAR_FIRST.exec(text);
  if (iso) {
    const year = iso[1] ?? "";
    return dated(
      midnight(year, Number(iso[3] ?? iso[5] ?? iso[7]), Number(iso[4] ?? iso[6] ?? iso[8])),
      year,
    );
  }
  const bare = text.replace(WEEKDAY, "");
  const numeric = NUMERIC.exec(bare);
  if (numeric) return dated(numericDay(numeric, stated), numeric[4] ?? "");
  for (const pattern of NAMED) {
    const { year, month = "", day } = pattern.exec(bare)?.groups ?? {};
    if (year) return dated(midnight(year, monthNamed(month) ?? 0, Number(day)), year);
  }
  return undefined;
}

function parseTime(parts: string[]): Pick<ParsedDate, "timeMs" | "offsetMs"> | undefined {
  const [, h, m = "0", s = "0", fraction = "", half, utc, sign, offsetH = "0", offsetM = "0"] = parts;
  const [hour, minute, second] = [Number(h), Number(m), Number(s)];
  if (hour > (half ? 12 : 23) || minute > 59 || second > 59) return undefined;
  if (Number(offsetH) > 14 || Number(offsetM) > 59) return undefined;
  const hours = half ? (hour % 12) + (half.toLowerCase() === "p" ? 12 : 0) : hour;
  const timeMs = ((hours * 60 + minute) * 60 + second) * 1000 + Number(fraction.padEnd(3, "0").slice(0, 3));
  const offsetMs = (sign === "-" ? -60_000 : 60_000) * (Number(offsetH) * 60 + Number(offsetM));
  return { timeMs, offsetMs: (utc ?? sign) ? offsetMs : null };
}

/** Undefined if it is no day of the calendar. */
export function parseDate(written: string, stated?: DateOrder): ParsedDate | undefined {
  if (written.length <= 10) return parseDay(written, stated);
  if (ISO_TIME.test(written)) {
    const day = midnight(written.slice(0, 4), Number(written.slice(5, 7)), Number(written.slice(8, 10)));
    const [hour, minute, second] = [
      Number(written.slice(11, 13)),
      Number(written.slice(14, 16)),
      Number(written.slice(17, 19)),
    ];
    const timeMs = ((hour * 60 + minute) * 60 + second) * 1000 + Number(written.slice(20, 23));
    return day === undefined
      ? undefined
      : { day, timeMs, offsetMs: written.endsWith("Z") ? 0 : null, shortYear: false };
  }
  if (written.length > 80) return undefined;
  const text = written.replace(/\s\s+|[^\S ]/g, " ");
  const clock = TIME.exec(text);
  if (!clock) return parseDay(text, stated);
  const [date, time] = [parseDay(text.slice(0, clock.index), stated), parseTime(clock)];
  return date && time && Object.assign(date, time);
}
