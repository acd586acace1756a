import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import { quoted, rowProblem, Unreadable } from "@/lib/domain/table/problem";
import type { WrittenRow } from "@/lib/domain/table/written";
import { rowTooLong, rowTooWide } from "./sheet";

const [TAB, LF, CR, SPACE, QUOTE] = [9, 10, 13, 32, 34];
/** The text ends within the row. */
const UNFINISHED = -1;

/**
 * Splits delimited text, which arrives in pieces, into rows. Not a library: csv-parse takes 4 s for a million
 * rows, and Papa Parse reads neither mixed line ends nor a space before a quote.
 */
export class CsvSplitter {
  readonly rows: WrittenRow[] = [];
  /** It stopped at a row of more columns than the limit. */
  isTooWide = false;
  private readonly delimiter: number;
  private number = 1;
  private text = "";
  private isFinal = false;

  /** Without a delimiter, each row is one cell. */
  constructor(delimiter: string | null) {
    this.delimiter = delimiter?.charCodeAt(0) ?? -1;
  }

  write(piece: string): void {
    this.text += piece;
    let start = 0;
    while (start < this.text.length) {
      const cells: string[] = [];
      const next = this.splitRow(start, cells);
      if ((next === UNFINISHED ? this.text.length : next) - start > REPORT_LIMITS.rowChars) {
        throw rowTooLong(this.number, " Is a quote left open?");
      }
      if (next === UNFINISHED) break;
      while (cells.length > REPORT_LIMITS.fileColumns) {
        this.isTooWide = cells.pop() !== "";
        if (this.isTooWide) throw rowTooWide(this.number);
      }
      this.rows.push({ number: this.number++, cells });
      start = next;
    }
    this.text = this.text.slice(start);
  }

  end(): void {
    this.isFinal = true;
    // Old DOS programs end a file with Ctrl-Z.
    if (this.text.endsWith("\x1A")) this.text = this.text.slice(0, -1);
    this.write("\n");
  }

  /** Gives where the next row starts. */
  private splitRow(start: number, cells: string[]): number {
    const { text } = this;
    for (let at = this.takeBareCells(start, cells); ;) {
      const first = this.skipSpaces(at);
      const end =
        text.charCodeAt(first) === QUOTE ? this.quotedCell(first, cells) : this.plainCell(first, cells);
      if (end === UNFINISHED) return UNFINISHED;
      const code = text.charCodeAt(end);
      if (code === LF) return end + 1;
      if (code === CR) return this.afterReturn(end);
      at = end + 1;
    }
  }

  /** The quick way through cells that have no quotes or spaces before them. Gives where the first other one starts. */
  private takeBareCells(start: number, cells: string[]): number {
    const { text, delimiter } = this;
    let from = start;
    for (let at = start; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === delimiter) {
        cells.push(text.slice(from, at));
        from = at + 1;
      } else if (code <= QUOTE && (at === from || code === LF || code === CR)) break;
    }
    return from;
  }

  /** CR CR LF is one line end: a CRLF that Windows translated again. */
  private afterReturn(at: number): number {
    const next = this.text.charCodeAt(at + 1) === CR ? at + 2 : at + 1;
    if (next >= this.text.length) return UNFINISHED;
    return this.text.charCodeAt(next) === LF ? next + 1 : at + 1;
  }

  private skipSpaces(start: number): number {
    for (let at = start; at < this.text.length; at++) {
      const code = this.text.charCodeAt(at);
      if (code !== SPACE && (code !== TAB || this.delimiter === TAB)) return at;
    }
    return this.text.length;
  }

  private cellEnd(start: number): number {
    const { text, delimiter } = this;
    for (let at = start; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === delimiter || code === LF || code === CR) return at;
    }
    return UNFINISHED;
  }

  private plainCell(start: number, cells: string[]): number {
    const end = this.cellEnd(start);
    if (end !== UNFINISHED) cells.push(this.text.slice(start, end));
    return end;
  }

  private quotedCell(open: number, cells: string[]): number {
    const { text } = this;
    let close = text.indexOf('"', open + 1);
    while (close >= 0 && text.charCodeAt(close + 1) === QUOTE) close = text.indexOf('"', close + 2);
    if (close < 0 && this.isFinal) throw this.openQuote(open, cells);
    const end = close < 0 ? UNFINISHED : this.cellEnd(close + 1);
    if (end === UNFINISHED) return UNFINISHED;

    if (this.skipSpaces(close + 1) === end) {
      const inner = text.slice(open + 1, close);
      cells.push(inner.includes('"') ? inner.replaceAll('""', '"') : inner);
      return end;
    }
    // In `"Big" Joe` the quotes are part of the text. Across cells or rows, one of them has lost its partner.
    if (this.cellEnd(open) !== end || text[close - 1] === "\\") throw this.openQuote(open, cells);
    return this.plainCell(open, cells);
  }

  private openQuote(at: number, cells: string[]): Unreadable {
    const [start = ""] = this.text.slice(at + 1, at + 80).split(/[\r\n]/);
    const where = `in column ${cells.length + 1}, before ${quoted(start)}`;
    return new Unreadable(
      rowProblem(
        this.number,
        `has a quote that is not closed ${where}. A quote within quotes is written twice.`,
      ),
    );
  }
}
