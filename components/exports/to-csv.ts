import { stringify } from "csv-stringify/browser/esm/sync";

/** A number that keeps all of its digits. */
export interface ExactCell {
  decimal: string;
}

/** A string is text, and is kept from becoming anything else. A number or a time is left for the spreadsheet to read. */
export type Cell = string | number | ExactCell | Date | null;

export interface Column<Item> {
  header: string;
  cell: (item: Item) => Cell;
}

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

/** RFC 4180, with the byte order mark without which Excel does not read UTF-8. `lastLine` follows the rows. */
export function toCsv<Item>(columns: readonly Column<Item>[], items: Item[], lastLine?: string): string {
  const rows: Cell[][] = [
    columns.map(({ header }) => header),
    ...items.map((item) => columns.map(({ cell }) => cell(item))),
    ...(lastLine ? [columns.map((_, index) => (index === 0 ? lastLine : null))] : []),
  ];
  const cast = { object: ({ decimal }: Record<string, unknown>) => String(decimal) };
  const options = { quoted_string: true, record_delimiter: "\r\n", cast };
  return `\uFEFF${stringify(
    rows.map((row) => row.map(written)),
    options,
  )}`;
}
