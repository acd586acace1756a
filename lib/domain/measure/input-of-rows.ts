import { ok } from "@/lib/contracts/result";
import type { Cell } from "../table/row";
import type { TableInput } from "./table-input";

const LAYOUT = {
  format: "csv",
  encoding: null,
  delimiter: null,
  sheet: null,
  header_row: 1,
  decimal: null,
  date_order: null,
} as const;

/** Rows that are in memory, numbered as if under a header. */
export function inputOfRows(rows: Cell[][], declared: Omit<TableInput, "read">): TableInput {
  return {
    ...declared,
    read(onRow) {
      rows.forEach((cells, index) => onRow({ number: index + 2, cells }));
      return Promise.resolve(ok({ ...LAYOUT, rows: rows.length, cautions: [], currencies: [], notes: [] }));
    },
  };
}
