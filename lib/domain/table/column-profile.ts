import type { ColumnType, PreviewColumn } from "@/lib/contracts/table";
import { parseBoolean } from "./parse-boolean";
import { parseDate } from "./parse-date";
import { parseNumber } from "./parse-number";
import { isUnknownText, isUnknownValue } from "./unknown-cell";
import { detached, textOf, type Written } from "./written";

const KEY_ROWS = 10_000;

/** Narrowest first. A code with a leading zero would lose it as a number. */
const FITS: [ColumnType, (cell: Written, text: string) => boolean][] = [
  ["number", (cell, text) => !/^0\d+$/.test(text) && parseNumber(cell) !== undefined],
  ["date", (_, text) => parseDate(text) !== undefined],
  ["boolean", (_, text) => parseBoolean(text) !== undefined],
];

/** What a column's cells have in common. */
export class ColumnProfile {
  private fits = FITS;
  private cells = 0;
  private unknownTexts = 0;
  private unknownValues = 0;
  /** Null once a cell has repeated, or been unknown. */
  private seen: Set<string> | null = new Set();
  /** One of the first cells is unknown, unless the column is text. */
  private lacksKey = false;
  /** The cell that made text of a column that had another type until then. */
  misfit: { row: number; text: string; type: ColumnType } | undefined;

  get isEmpty(): boolean {
    return this.unknownTexts === this.cells;
  }

  add(cell: Written, row: number): void {
    const text = textOf(cell);
    if (isUnknownText(text)) this.unknownTexts++;
    if (this.cells++ < KEY_ROWS && this.seen) {
      if (isUnknownText(text) || this.seen.has(text)) this.seen = null;
      else this.seen.add(detached(text.slice(0, 200)));
    }

    const [narrowest] = this.fits;
    if (!narrowest) return;
    if (isUnknownValue(text)) {
      this.unknownValues++;
      this.lacksKey ||= this.cells <= KEY_ROWS;
    } else {
      if (this.fits.length === 1 && narrowest[1](cell, text)) return;
      this.fits = this.fits.filter(([, fits]) => fits(cell, text));
      const hadType = this.cells - this.unknownValues > 2;
      if (this.fits.length === 0 && hadType) this.misfit = { row, text, type: narrowest[0] };
    }
  }

  describe(): Pick<PreviewColumn, "type" | "unknown" | "unique"> {
    const type = (this.unknownValues < this.cells && this.fits[0]?.[0]) || "text";
    const unknown = type === "text" ? this.unknownTexts : this.unknownValues;
    return {
      type,
      unknown,
      unique: this.seen !== null && this.cells > 0 && (type === "text" || !this.lacksKey),
    };
  }
}
