/**
 * A cell as its column's type reads it: text as a string, a number as a plain decimal string such as "-1234.5",
 * a date as milliseconds since 1970, and a boolean as itself. Null is unknown.
 */
export type Cell = string | number | boolean | null;

export interface Row {
  /** Its row in the file, as a spreadsheet counts them. */
  number: number;
  /** One for each declared column, in the order of the declaration. */
  cells: Cell[];
}
