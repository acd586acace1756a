import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import type { Reading } from "@/lib/contracts/table";
import type { Notes } from "@/lib/domain/table/notes";
import { rowProblem, Unreadable } from "@/lib/domain/table/problem";
import type { Written, WrittenRow } from "@/lib/domain/table/written";
import { counted } from "@/lib/domain/text/phrases";

/** Rows of cells, whatever the format. Delimited text has one sheet; a workbook or a JSON object may have more. */
export interface Sheet extends Pick<Reading, "format" | "encoding" | "delimiter"> {
  name: string | null;
  /** The headers, in a format whose rows name their own cells. */
  keys?: string[];
  /** Read only when it is asked for by name, or there is no other. */
  hidden?: boolean;
  /** In batches, from the top each time. */
  rows(notes: Notes): AsyncIterable<WrittenRow[]>;
}

/** For formats that leave blank cells out. */
export function setCell(cells: Written[], index: number, cell: Written): void {
  while (cells.length < index) cells.push("");
  cells[index] = cell;
}

export function rowTooLong(row: number, hint = ""): Unreadable {
  return new Unreadable(
    rowProblem(row, `is longer than ${counted(REPORT_LIMITS.rowChars, "character")}.${hint}`),
  );
}

export function rowTooWide(row: number): Unreadable {
  return new Unreadable(
    rowProblem(row, `goes past the limit of ${counted(REPORT_LIMITS.fileColumns, "column")}.`),
  );
}

/** Runs a parser that collects into `found`. What it found before a fault is yielded before the fault is thrown. */
export function* drained<Item>(found: Item[], parse: () => void): Generator<Item[]> {
  try {
    parse();
  } catch (error) {
    yield found.splice(0);
    throw error;
  }
  yield found.splice(0);
}
