import type { Reading, ReadingProblem, TableSettings } from "@/lib/contracts/table";
import { type BoundColumn, cellReader, isMisread } from "@/lib/domain/table/cell-reader";
import { nameColumns } from "@/lib/domain/table/column-names";
import { FileConventions } from "@/lib/domain/table/file-conventions";
import { Notes } from "@/lib/domain/table/notes";
import { quoted } from "@/lib/domain/table/problem";
import type { Cell, Row } from "@/lib/domain/table/row";
import { textOf } from "@/lib/domain/table/written";
import { dataRows, isRow, onlyRows } from "./data-rows";
import type { Located } from "./locate-table";

export interface RowHandlers {
  onRow(row: Row): void;
  /** If it returns, reading goes on: a ragged row is left out, and a misread cell is passed as it is written. */
  onProblem(problem: ReadingProblem): void;
}

/** Reads the given columns of every row of data as their types. */
export async function typeRows(
  { table, sheets }: Located,
  settings: TableSettings,
  columns: readonly BoundColumn[],
  handlers: RowHandlers,
): Promise<Reading> {
  const { format, encoding, delimiter, name } = table.sheet;
  const notes = new Notes();
  if (sheets.length > 1 && settings.sheet === undefined)
    notes.add(`Of ${sheets.length} sheets, only ${quoted(name ?? "")} was read.`);
  for (const { note } of columns) if (note) notes.add(note);
  const conventions = new FileConventions(settings, delimiter === ";", notes);
  const readers = columns.map((column) => ({
    index: column.index,
    read: cellReader(column, { settings, conventions, notes }),
  }));
  const names = nameColumns(table.headers);
  let count = 0;

  for await (const batch of dataRows(table, settings, notes)) {
    for (const found of batch) {
      if (!isRow(found)) {
        handlers.onProblem(found);
        continue;
      }
      const cells: Cell[] = [];
      for (const { index, read } of readers) {
        const written = found.cells[index] ?? "";
        let cell = read(written, found.number);
        if (isMisread(cell) && cell.open && !conventions.hasSearched(cell.open)) {
          const rows = onlyRows(dataRows(table, settings, new Notes()));
          await conventions.search(cell.open, { rows, names, declared: columns });
          cell = read(written, found.number);
        }
        if (isMisread(cell)) handlers.onProblem(cell.problem);
        cells.push(isMisread(cell) ? textOf(written) : cell);
      }
      count++;
      handlers.onRow({ number: found.number, cells });
    }
  }

  return {
    format,
    encoding,
    delimiter,
    sheet: name,
    header_row: table.header?.number ?? null,
    decimal: conventions.decimal.settled,
    date_order: conventions.date_order.settled,
    rows: count,
    notes: notes.list(),
  };
}
