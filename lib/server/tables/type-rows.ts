import type { Reading, ReadingProblem, TableSettings } from "@/lib/contracts/table";
import { type BoundColumn, type Misread, cellReader, isMisread } from "@/lib/domain/table/cell-reader";
import { nameColumns } from "@/lib/domain/table/column-names";
import { FileConventions } from "@/lib/domain/table/file-conventions";
import { Notes } from "@/lib/domain/table/notes";
import { quoted } from "@/lib/domain/table/problem";
import type { Cell, Row } from "@/lib/domain/table/row";
import { textOf, type WrittenRow } from "@/lib/domain/table/written";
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

  /** Adds the cells that a row still lacks. It stops at one that cells further on might settle, and gives the setting. */
  function readCells({ number, cells: written }: WrittenRow, cells: Cell[]): Misread["open"] {
    for (let at = cells.length; at < readers.length; at++) {
      const reader = readers[at];
      const given = (reader && written[reader.index]) ?? "";
      const cell = reader?.read(given, number) ?? null;
      if (!isMisread(cell)) cells.push(cell);
      else if (cell.open && !conventions.hasSearched(cell.open)) return cell.open;
      else {
        handlers.onProblem(cell.problem);
        cells.push(textOf(given));
      }
    }
    return undefined;
  }

  for await (const batch of dataRows(table, settings, notes)) {
    for (const found of batch) {
      if (!isRow(found)) {
        handlers.onProblem(found);
        continue;
      }
      const cells: Cell[] = [];
      for (let open = readCells(found, cells); open; open = readCells(found, cells)) {
        const rows = onlyRows(dataRows(table, settings, new Notes()));
        await conventions.search(open, { rows, names, declared: columns });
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
    cautions: notes.cautions,
    currencies: [...notes.currencies.values()],
    notes: notes.list(),
  };
}
