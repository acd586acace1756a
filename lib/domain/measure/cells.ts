import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import { numberIn } from "../definition/compile-expression";
import { compareText, type Column, type TablePlan } from "../definition/plan-table";
import { showTime } from "../definition/iso-time";
import type { Cell, Row } from "../table/row";
import { detached } from "../table/written";
import { shorten } from "../text/phrases";
import { compareDecimals, decimalText } from "./decimal";

export type KnownCell = NonNullable<Cell>;

const PLAIN_WHOLE = /^-?[1-9]\d*$/;

/** A cell that is safe to keep, wherever its text was cut from. */
export function detach<Kept extends Cell>(cell: Kept): Kept | string {
  return typeof cell === "string" ? detached(cell) : cell;
}

/** The same for cells that are equal, such as 1.50 and 1.5. */
export function identityOf(column: Column, cell: KnownCell): KnownCell {
  if (column.type !== "number" || PLAIN_WHOLE.test(String(cell))) return cell;
  return decimalText(numberIn(column, cell));
}

/** One text for the cells of some columns, which is the same only if they are all equal or all unknown. */
export function fingerprintOf(columns: Column[], cells: Cell[]): string {
  let whole = "";
  for (const column of columns) {
    const cell = cells[column.index] ?? null;
    const text = cell === null ? null : String(identityOf(column, cell));
    whole += text === null ? "," : `${text.length}:${text}`;
  }
  return whole;
}

function isKnown(columns: Column[], cells: Cell[]): boolean {
  return columns.length > 0 && columns.every(({ index }) => cells[index] !== null);
}

/** Null if there is no key, or a part of it is unknown. */
export function keyIn(columns: Column[], cells: Cell[]): string | null {
  const only = columns.length === 1 ? columns[0] : undefined;
  if (!only) return isKnown(columns, cells) ? fingerprintOf(columns, cells) : null;
  const cell = cells[only.index] ?? null;
  return cell === null ? null : String(identityOf(only, cell));
}

export function compareCells(column: Column, a: KnownCell, b: KnownCell): number {
  if (column.type === "text") return compareText(String(a), String(b));
  if (column.type === "number") return compareDecimals(numberIn(column, a), numberIn(column, b));
  return Number(a) - Number(b);
}

/** JSON can hold half of a character, which has no digest. It is shown as U+FFFD. */
export function cellText(column: Column, cell: KnownCell): string {
  return typeof cell === "number" ? showTime(cell, column.clock) : String(cell).toWellFormed();
}

/** A cell as a result shows it. */
export function showCell(column: Column, cells: Cell[]): string | null {
  const cell = cells[column.index] ?? null;
  return cell === null ? null : detach(shorten(cellText(column, cell), REPORT_LIMITS.shownChars));
}

/** "T4", "10248 / 11" or, without a key, "row 5". */
export function rowName({ key }: TablePlan, { number, cells }: Row): string {
  return isKnown(key, cells) ? key.map((column) => showCell(column, cells)).join(" / ") : `row ${number}`;
}
