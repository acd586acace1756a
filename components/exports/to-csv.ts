import { BYTE_ORDER_MARK, type Cell, csvLines } from "@/lib/domain/text/csv";

export interface Column<Item> {
  header: string;
  cell: (item: Item) => Cell;
}

/** A whole file. `lastLine` follows the rows. */
export function toCsv<Item>(columns: readonly Column<Item>[], items: Item[], lastLine?: string): string {
  const rows: Cell[][] = [
    columns.map(({ header }) => header),
    ...items.map((item) => columns.map(({ cell }) => cell(item))),
    ...(lastLine ? [columns.map((_, index) => (index === 0 ? lastLine : null))] : []),
  ];
  return BYTE_ORDER_MARK + csvLines(rows);
}
