import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import type { ColumnType, ReadingProblem, TableSettings } from "@/lib/contracts/table";
import type { Convention, Readings } from "./convention";
import { currenciesOf } from "./currency";
import type { FileConventions } from "./file-conventions";
import type { Notes } from "./notes";
import { parseBoolean } from "./parse-boolean";
import { FIRST_SHORT_YEAR, parseDate } from "./parse-date";
import { parseNumber } from "./parse-number";
import { pointInPlain, withoutLastZeros } from "./plain-decimal";
import { cellProblem, type Place, quoted } from "./problem";
import { readText } from "./read-text";
import type { Cell } from "./row";
import { isUnknownValue } from "./unknown-cell";
import { WallClock } from "./wall-clock";
import { detached, textOf, type Written } from "./written";

export interface BoundColumn {
  name: string;
  type: ColumnType;
  /** Among the file's columns. */
  index: number;
  /** Says which header it is, if others are like it. */
  note?: string;
}

export interface Misread {
  problem: ReadingProblem;
  /** The setting that cells further on might settle. */
  open?: "decimal" | "date_order";
}

export type CellReader = (cell: Written, row: number) => Cell | Misread;

interface Context {
  settings: TableSettings;
  conventions: FileConventions;
  notes: Notes;
}

const REMEMBERED_DAYS = 10_000;

export function isMisread(cell: Cell | Misread): cell is Misread {
  return typeof cell === "object" && cell !== null;
}

function unknownOrMisread(place: Place, expected: string): null | Misread {
  if (isUnknownValue(place.text)) return null;
  return {
    problem: cellProblem(place, `is not ${expected}. Correct it, or leave it blank if it is unknown.`),
  };
}

function choose<Option extends string, Value extends string | number>(
  { conventions }: Context,
  convention: Convention<Option>,
  readings: Readings<Option, Value>,
  place: Place,
): Value | Misread {
  if (!convention.learn(readings, place)) return { problem: convention.conflict(readings, place) };
  const value = conventions.resolve(convention, readings, place);
  if (value !== undefined) return value;
  const show = (each: Value): string =>
    typeof each === "number" ? new Date(each).toISOString().slice(0, 10) : each;
  return { problem: convention.ambiguity(readings, place, show), open: convention.setting };
}

function numberReader(column: string, context: Context): CellReader {
  const expected = `a number (of up to ${REPORT_LIMITS.cellDigits} digits)`;
  let priced: { currencies: readonly string[]; place: Place } | undefined;

  const { decimal } = context.conventions;

  return (cell, row) => {
    // Nearly all cells are such as 12.5, in a file whose mark is known by then.
    const point = typeof cell === "string" && decimal.settled === "." ? pointInPlain(cell) : -1;
    if (typeof cell === "string" && point > 0 && cell.length - point !== 4)
      return detached(withoutLastZeros(cell, point));

    const parsed = parseNumber(cell);
    if (typeof parsed === "string") return detached(parsed);
    const place = { row, column, text: textOf(cell) };
    if (!parsed) return unknownOrMisread(place, /^[-+\d.,e]+$/i.test(place.text) ? expected : "a number");

    if (parsed.currency !== undefined) {
      const meant = currenciesOf(parsed.currency);
      const currencies = priced?.currencies.filter((code) => meant.includes(code)) ?? meant;
      if (priced && currencies.length === 0) {
        const other = `${quoted(priced.place.text)} in row ${priced.place.row}`;
        const remedy = "Put the currency in a column of its own, and group by it.";
        return { problem: cellProblem(place, `is in another currency than ${other}. ${remedy}`) };
      }
      if (currencies.length !== priced?.currencies.length) {
        priced = { currencies, place };
        context.notes.currencies.set(column, {
          column,
          codes: [...currencies],
          example: detached(place.text),
        });
      }
    }
    const value = choose(context, decimal, parsed, place);
    return typeof value === "string" ? detached(value) : value;
  };
}

function dateReader(column: string, context: Context): CellReader {
  const { settings, conventions, notes } = context;
  const clock = settings.time_zone === undefined ? undefined : new WallClock(settings.time_zone);
  const shortYears = `Years of two digits were read as ${FIRST_SHORT_YEAR} to ${FIRST_SHORT_YEAR + 99}.`;

  // A million rows have a few thousand days between them.
  const remembered = new Map<Written, number>();

  return (cell, row) => {
    const known = remembered.get(cell);
    if (known !== undefined) return known;
    const place = { row, column, text: textOf(cell) };
    const parsed = parseDate(place.text, settings.date_order);
    if (!parsed) return unknownOrMisread(place, "a date, such as 2026-03-04 or 2026-03-04 15:30+01:00");
    const day =
      typeof parsed.day === "number"
        ? parsed.day
        : choose(context, conventions.date_order, parsed.day, place);
    if (typeof day !== "number") return day;
    if (parsed.shortYear) notes.add(shortYears);

    const wallMs = day + parsed.timeMs;
    const { ms, unclear } =
      parsed.offsetMs === null && clock
        ? clock.instantOf(wallMs)
        : { ms: wallMs - (parsed.offsetMs ?? 0), unclear: false };
    if (unclear)
      notes.addRow(row, "Times that the clocks skipped or repeated were read by the earlier offset");
    else if (parsed.timeMs === 0 && remembered.size < REMEMBERED_DAYS)
      remembered.set(detached(place.text), ms);
    return ms;
  };
}

export function cellReader({ name, type }: BoundColumn, context: Context): CellReader {
  switch (type) {
    case "text":
      return readText;
    case "number":
      return numberReader(name, context);
    case "date":
      return dateReader(name, context);
    case "boolean":
      return (cell, row) =>
        parseBoolean(textOf(cell)) ??
        unknownOrMisread({ row, column: name, text: textOf(cell) }, "true or false");
  }
}
