import type { TableSettings } from "@/lib/contracts/table";
import type { BoundColumn } from "./cell-reader";
import { Convention, type Readings } from "./convention";
import type { Notes } from "./notes";
import { DATE_ORDERS, type DateOrder, parseDate } from "./parse-date";
import { DECIMAL_MARKS, type DecimalMark, parseNumber } from "./parse-number";
import { type Place, quoted } from "./problem";
import { isUnknownValue } from "./unknown-cell";
import { textOf, type Written, type WrittenRow } from "./written";

type Setting = Convention<string>["setting"];

export interface Search {
  /** The file's rows, from the first. */
  rows: AsyncIterable<WrittenRow[]>;
  /** A name for each of the file's columns. */
  names: readonly string[];
  declared: readonly BoundColumn[];
  notes: Notes;
}

/** Null for a cell of the right type that proves nothing, and undefined for one of another type. */
type Witness<Option extends string> = (cell: Written) => Readings<Option, unknown> | null | undefined;

const DOTTED_DATE = /^\d\d?\.\d\d?\.\d\d/;

/** A file's decimal mark and date order: as stated, else as its cells prove, else as is usual. */
export class FileConventions {
  readonly decimal: Convention<DecimalMark>;
  readonly date_order: Convention<DateOrder>;
  private readonly searched = new Set<Setting>();
  private readonly assumed = new Set<Setting>();

  /** `continental` is a reason to think that 1.234 might be more than a thousand. */
  constructor(
    settings: TableSettings,
    private continental: boolean,
  ) {
    this.decimal = new Convention("decimal", DECIMAL_MARKS, settings.decimal);
    this.date_order = new Convention("date_order", DATE_ORDERS, settings.date_order);
  }

  hasSearched(setting: Setting): boolean {
    return this.searched.has(setting);
  }

  /** The usual reading of a cell, once the whole file has failed to prove one. */
  assume<Option extends string, Value>(
    convention: Convention<Option>,
    { by, usual }: Readings<Option, Value>,
    { text, row }: Place,
    notes: Notes,
  ): Value | undefined {
    const { setting } = convention;
    if (!usual || !convention.allows(usual) || !this.searched.has(setting)) return undefined;
    if (setting === "decimal" && this.continental) return undefined;
    if (!this.assumed.has(setting)) {
      notes.add(
        `No cell proves ${setting}, so ${quoted(text)} in row ${row} and its like were read with ${quoted(usual)}.`,
      );
    }
    this.assumed.add(setting);
    return by[usual];
  }

  async search(setting: Setting, search: Search): Promise<void> {
    this.searched.add(setting);
    if (setting === "date_order") {
      return findProof(this.date_order, "date", search, (cell) => {
        const day = parseDate(textOf(cell))?.day;
        return typeof day === "number" ? null : day;
      });
    }
    return findProof(this.decimal, "number", search, (cell) => {
      const parsed = parseNumber(cell);
      if (!parsed && DOTTED_DATE.test(textOf(cell))) this.continental = true;
      return typeof parsed === "string" ? null : parsed;
    });
  }
}

/**
 * A declared column's word is taken at once. Another's counts only if all its cells are of the type, and
 * if the other such columns agree.
 */
async function findProof<Option extends string>(
  convention: Convention<Option>,
  type: BoundColumn["type"],
  { rows, names, declared, notes }: Search,
  witness: Witness<Option>,
): Promise<void> {
  const { setting, options } = convention;
  const trusted = new Set(declared.filter((column) => column.type === type).map(({ index }) => index));
  const columns = new Map(
    names.map((name, index) => [
      index,
      { name, shown: trusted.has(index) ? convention : new Convention(setting, options) },
    ]),
  );

  reading: for await (const batch of rows) {
    for (const { number, cells } of batch) {
      for (const [index, { name, shown }] of columns) {
        const cell = cells[index] ?? "";
        const [readings, text] = [witness(cell), textOf(cell)];
        const fits = readings
          ? shown.learn(readings, { row: number, column: name, text })
          : readings === null || isUnknownValue(text);
        if (!fits && !trusted.has(index)) columns.delete(index);
      }
      if (convention.settled) break reading;
    }
  }

  const others = [...columns.values()].map(({ shown }) => shown).filter((shown) => shown.settled);
  if (others[0] && others.every((shown) => shown.settled === others[0]?.settled)) convention.adopt(others[0]);
  const { settled, proof } = convention;
  if (settled && proof) {
    notes.add(
      `${quoted(proof.text)} in row ${proof.row}, column ${proof.column}, shows that ${setting} is ${quoted(settled)}.`,
    );
  }
}
