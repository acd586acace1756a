import type { Notes } from "./notes";
import { quoted } from "./problem";
import { hasTotalWord } from "./total-label";
import { extentOf, filledTexts, isFilled, textOf, type WrittenRow } from "./written";

const REMARK =
  /^(?:[#*]+\s|©|[-=_*`]{3,}|\(?\d+ (?:rows?|records?)\b|page \d+ of |end of (?:report|file|data|list)|(?:sources?|notes?|quelle|stand|rows|records)\s?:|(?:report )?(?:generated|exported|printed|created|prepared|downloaded|erstellt)(?::| (?:on|by|at|from|am|von|\d)))/i;
const FOOTER_ROWS = 20;
/** In a table of one column, a longer run of blank rows is not taken for cells. */
const BLANK_CELLS = 1000;

/** Passes on the rows below a header, without those that are only layout: blanks, the header again, footers. */
export class LayoutFilter {
  private readonly headers: string[];
  private last: WrittenRow;
  /** Rows that are a footer if no data follows them. */
  private footer: WrittenRow[] = [];

  constructor(
    private readonly header: WrittenRow,
    private readonly notes: Notes,
    private readonly pass: (row: WrittenRow) => void,
  ) {
    this.headers = header.cells.slice(0, extentOf(header)).map(textOf);
    this.last = header;
  }

  push(row: WrittenRow): void {
    if (!row.cells.some(isFilled)) return;
    if (row.number < this.header.number) this.notes.addRow(row.number, "Left out as titles above the header");
    if (row.number <= this.header.number) return;

    for (let blank = this.last.number + 1; blank < row.number; blank++) this.takeBlank(blank, row.number);
    if (this.repeatsHeader(row)) this.notes.addRow(row.number, "Left out as repeats of the header");
    else if (this.footer.length < FOOTER_ROWS && this.isRemark(row)) this.footer.push(row);
    else {
      if (this.footer.length > 0) this.releaseFooter();
      this.pass(row);
    }
    this.last = row;
  }

  end(): void {
    for (const row of this.footer) {
      this.notes.add(`Row ${row.number} was left out as a footer: ${quoted(filledTexts(row).join(" "))}.`);
    }
  }

  private takeBlank(number: number, next: number): void {
    const isCell = this.headers.length === 1 && next - this.last.number <= BLANK_CELLS;
    this.notes.addRow(
      number,
      isCell ? "In a table of one column, blank rows are unknown cells" : "Left out as blank",
    );
    if (isCell) this.pass({ number, cells: [""] });
  }

  private repeatsHeader({ cells }: WrittenRow): boolean {
    const { headers } = this;
    return (
      textOf(cells[0]) === headers[0] && headers.every((header, index) => textOf(cells[index]) === header)
    );
  }

  /** A lone id or name is a row of data whose other cells are unknown. A remark reads like prose. */
  private isRemark(row: WrittenRow): boolean {
    const width = this.headers.length;
    if (width < 2 || isFilled(row.cells[Math.min(2, width - 1)]) || extentOf(row) > 2) return false;
    const [text = "", second] = filledTexts(row);
    if (REMARK.test(text)) return true;
    const isApart =
      row.number > this.last.number + 1 || this.footer.length > 0 || this.last.cells.some(hasTotalWord);
    return isApart && second === undefined && text.split(" ").length > (row.cells.length < width ? 1 : 3);
  }

  private releaseFooter(): void {
    for (const row of this.footer.splice(0)) {
      const [text = "", second] = filledTexts(row);
      if (second === undefined && REMARK.test(text)) this.notes.addRow(row.number, "Left out as remarks");
      else this.pass(row);
    }
  }
}
