import type { ReadingProblem, TableSettings } from "@/lib/contracts/table";
import { LayoutFilter } from "@/lib/domain/table/layout-filter";
import type { Notes } from "@/lib/domain/table/notes";
import { Unreadable } from "@/lib/domain/table/problem";
import { TotalsFilter } from "@/lib/domain/table/totals-filter";
import { widthCheck } from "@/lib/domain/table/width-check";
import type { WrittenRow } from "@/lib/domain/table/written";
import type { Table } from "./locate-table";

/** Problems come in their place among the rows, so that the first in the file is the first to be met. */
export type Found = WrittenRow | ReadingProblem;

export function isRow(found: Found): found is WrittenRow {
  return "cells" in found;
}

/** The rows of a table that are data, in batches. A fault that ends the reading is the last thing found. */
export async function* dataRows(
  { sheet, header, headers }: Table,
  settings: TableSettings,
  notes: Notes,
): AsyncGenerator<Found[]> {
  const found: Found[] = [];
  const checkWidth = header && sheet.format !== "xlsx" ? widthCheck(header, settings, notes) : undefined;
  const totals = new TotalsFilter(headers.length, settings, notes, {
    row: (row) => found.push(checkWidth?.(row) ?? row),
    problem: (problem) => found.push(problem),
  });
  const layout = header && new LayoutFilter(header, notes, (row) => totals.push(row));

  try {
    for await (const rows of sheet.rows(notes)) {
      for (const row of rows) (layout ?? totals).push(row);
      yield found.splice(0);
    }
    layout?.end();
    totals.end();
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    totals.flush();
    found.push(error.problem);
  }
  yield found;
}

export async function* onlyRows(batches: AsyncIterable<Found[]>): AsyncGenerator<WrittenRow[]> {
  for await (const batch of batches) yield batch.filter(isRow);
}
