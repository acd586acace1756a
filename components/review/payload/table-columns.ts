import { isJsonObject, type Json } from "@/lib/contracts/json";
import { labelsOf } from "./field-labels";
import { isScalar, membersOf, type Step } from "./json-tree";

const CELL_CHARS = 60;
/** A value this short, such as a date or an amount, is never broken across lines. */
export const UNBROKEN_CHARS = 12;
/** About what fits across a phone, with each column's gap counted as two characters. */
const TABLE_CHARS = 48;
const GAP_CHARS = 2;

function narrowestChars(label: string, cells: Json[]): number {
  const words = label.split(" ").map((word) => word.length);
  const values = cells.filter(isScalar).map((cell) => Math.min(String(cell).length, UNBROKEN_CHARS));
  return Math.max(...words, ...values) + GAP_CHARS;
}

/** The columns, if the rows are objects with the same short fields, few enough to be read as a table. */
export function tableColumns(rows: Json[]): Step[] | null {
  const columns = membersOf(rows[0] ?? null).map(([step]) => step);
  const isRow = (row: Json): boolean =>
    isJsonObject(row) &&
    Object.keys(row).length === columns.length &&
    membersOf(row).every(
      ([step, cell], index) => step === columns[index] && isScalar(cell) && String(cell).length <= CELL_CHARS,
    );
  if (columns.length === 0 || columns.length > TABLE_CHARS || !rows.every(isRow)) return null;

  const cellsAt = (index: number): Json[] => rows.map((row) => membersOf(row)[index]?.[1] ?? null);
  const chars = labelsOf(columns).reduce(
    (sum, label, index) => sum + narrowestChars(label, cellsAt(index)),
    0,
  );
  return chars <= TABLE_CHARS ? columns : null;
}
