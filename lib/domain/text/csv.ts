import { stringify } from "csv-stringify/browser/esm/sync";

/** A number that keeps all of its digits. */
export interface ExactCell {
  decimal: string;
}

/** A string is text, and is kept from becoming anything else. A number or a time is left for the spreadsheet to read. */
export type Cell = string | number | ExactCell | Date | null;

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
const NOT_READ_AS_TEXT = [
  /^[\t\r\n]/,
  // Formulas, also in their full-width forms, and error values.
  /^[\s\p{C}]*[=+\-@＝＋－＠#]/u,
  // Numbers, amounts, dates and times, which lose digits or change their meaning.
  /^[\s\p{C}\p{Sc}(.,]*\p{Nd}/u,
  new RegExp(`^\\s*${MONTH}[\\s./-]*\\d`, "i"),
  /^\s*(?:true|false)\s*$/i,
  // So that taking one apostrophe off always gives the text back.
  /^'/,
];

function written(cell: Cell): Exclude<Cell, Date> {
  if (cell instanceof Date) return cell.toISOString();
  return typeof cell === "string" && NOT_READ_AS_TEXT.some((start) => start.test(cell)) ? `'${cell}` : cell;
}

/** Without it, Excel does not read a file as UTF-8. */
export const BYTE_ORDER_MARK = "\uFEFF";

/** Rows as RFC 4180 has them, each with its line ending. */
export function csvLines(rows: Cell[][]): string {
  const cast = { object: ({ decimal }: Record<string, unknown>) => String(decimal) };
  const options = { quoted_string: true, record_delimiter: "\r\n", cast };
  return stringify(
    rows.map((row) => row.map(written)),
    options,
  );
}
