import type { TableSettings } from "@/lib/contracts/table";
import { Convention, type Readings } from "./convention";
import { findProof, type Search } from "./find-proof";
import type { Notes } from "./notes";
import { DATE_ORDERS, type DateOrder, parseDate } from "./parse-date";
import { DECIMAL_MARKS, type DecimalMark, parseNumber } from "./parse-number";
import { type Place, quoted } from "./problem";
import { textOf } from "./written";

type Setting = Convention<string>["setting"];

const DOTTED_DATE = /^\d\d?\.\d\d?\.\d\d/;

/** A file's decimal mark and date order: as stated, else as its cells prove, else as is usual. */
export class FileConventions {
  readonly decimal: Convention<DecimalMark>;
  readonly date_order: Convention<DateOrder>;
  private readonly searched = new Set<Setting>();
  private readonly noted = new Set<Setting>();

  /** `continental` is a reason to think that 1.234 might be more than a thousand. */
  constructor(
    settings: TableSettings,
    private continental: boolean,
    private readonly notes: Notes,
  ) {
    this.decimal = new Convention("decimal", DECIMAL_MARKS, settings.decimal);
    this.date_order = new Convention("date_order", DATE_ORDERS, settings.date_order);
  }

  hasSearched(setting: Setting): boolean {
    return this.searched.has(setting);
  }

  /** The value of a cell that the convention can read. Undefined while it could still be several. */
  resolve<Option extends string, Value>(
    convention: Convention<Option>,
    readings: Readings<Option, Value>,
    place: Place,
  ): Value | undefined {
    const value = convention.valueOf(readings);
    if (value === undefined) return this.assume(convention, readings, place);
    const { setting, proof, settled } = convention;
    if (proof && settled && !this.noted.has(setting) && convention.dependsOn(readings, value)) {
      this.note(setting, place, settled, `as ${quoted(proof.text)} in row ${proof.row} proves`);
    }
    return value;
  }

  /** The usual reading, once the whole file has failed to prove one. */
  private assume<Option extends string, Value>(
    convention: Convention<Option>,
    { by, usual }: Readings<Option, Value>,
    place: Place,
  ): Value | undefined {
    const { setting } = convention;
    if (!usual || !convention.allows(usual) || !this.searched.has(setting)) return undefined;
    if (setting === "decimal" && this.continental) return undefined;
    if (!this.noted.has(setting)) this.note(setting, place, usual, "as is usual, though no cell proves it");
    return by[usual];
  }

  private note(setting: Setting, { text, row }: Place, option: string, reason: string): void {
    this.noted.add(setting);
    this.notes.add(
      `Cells such as ${quoted(text)} in row ${row} were read with ${setting} ${quoted(option)}, ${reason}.`,
    );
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
