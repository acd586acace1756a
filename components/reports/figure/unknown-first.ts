import type { RowSample } from "@/lib/contracts/report-result";

/** Brings the columns that lack a value to the front, after the first, so that a narrow table shows what is missing. */
export function unknownFirst({ columns, rows }: RowSample): RowSample {
  const leads = columns.map((_, place) => place === 0 || rows.some(({ cells }) => cells[place] === null));
  const arrange = <Item>(items: Item[]): Item[] => [
    ...items.filter((_, place) => leads[place]),
    ...items.filter((_, place) => !leads[place]),
  ];
  return { columns: arrange(columns), rows: rows.map((row) => ({ ...row, cells: arrange(row.cells) })) };
}
