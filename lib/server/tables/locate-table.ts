import type { ColumnType, ReadingProblem, TableSettings } from "@/lib/contracts/table";
import { bindColumns } from "@/lib/domain/table/bind-columns";
import { findHeader } from "@/lib/domain/table/find-header";
import { Notes } from "@/lib/domain/table/notes";
import { fileProblem, quoted, rowProblem, Unreadable } from "@/lib/domain/table/problem";
import { isFilled, textOf, type WrittenRow } from "@/lib/domain/table/written";
import { listed } from "@/lib/domain/text/phrases";
import type { Sheet } from "./sheet";

export interface Table {
  sheet: Sheet;
  /** Null for JSON. */
  header: WrittenRow | null;
  headers: string[];
}

export interface Located {
  table: Table;
  /** The names of those that hold anything. */
  sheets: string[];
  /** Why `table` is only the first that came to hand. */
  problem?: ReadingProblem;
}

type Declared = Record<string, ColumnType>;

/** How many rows that are not blank are searched for the header. */
const TOP_ROWS = 100;

async function topOf(sheet: Sheet, from: number): Promise<WrittenRow[]> {
  const top: WrittenRow[] = [];
  try {
    for await (const rows of sheet.rows(new Notes())) {
      for (const row of rows) {
        if (row.number >= from && row.cells.some(isFilled) && top.push(row) === TOP_ROWS) return top;
      }
    }
  } catch (error) {
    // A fault below the header is met again, in its turn, when the rows are read.
    if (!(error instanceof Unreadable) || top.length === 0) throw error;
  }
  return top;
}

async function tableIn(sheet: Sheet, declared: Declared, headerRow?: number): Promise<Table | undefined> {
  if (sheet.keys) return { sheet, header: null, headers: sheet.keys };
  const top = await topOf(sheet, headerRow ?? 1);
  const header =
    headerRow === undefined ? findHeader(top, declared) : top.find(({ number }) => number === headerRow);
  if (!header) return undefined;
  // In a workbook, a column may have cells and no header.
  const width = Math.max(
    header.cells.length,
    ...(sheet.format === "xlsx" ? top.map(({ cells }) => cells.length) : []),
  );
  return { sheet, header, headers: Array.from({ length: width }, (_, index) => textOf(header.cells[index])) };
}

function chooseTable(tables: [Table, ...Table[]], stated: string | undefined, declared: Declared): Located {
  const shown = tables.filter(({ sheet }) => !sheet.hidden);
  const [first = tables[0]] = shown;
  const sheets = tables.flatMap(({ sheet }) => sheet.name ?? []);
  const ask = (fact: string): Located => {
    const message = `${fact} Set sheet to ${listed(sheets.map(quoted), "or")}.`;
    return { table: first, sheets, problem: fileProblem(message, { setting: "sheet", choices: sheets }) };
  };

  if (stated !== undefined && sheets.length > 0) {
    const fold = (name: string | null): string | undefined => name?.trim().toLowerCase();
    const table =
      tables.find(({ sheet }) => sheet.name === stated) ??
      tables.find(({ sheet }) => fold(sheet.name) === fold(stated));
    return table ? { table, sheets } : ask(`The file has no sheet ${quoted(stated)} with anything in it.`);
  }
  if (shown.length <= 1) return { table: first, sheets };
  const [table, rival] = shown.filter(({ headers }) => bindColumns(headers, declared).problems.length === 0);
  if (table && !rival) return { table, sheets };
  return ask(
    table
      ? "The file has several sheets."
      : "The file has several sheets, and none has all the declared columns.",
  );
}

/** Finds the sheet and its header. Without a stated sheet, the only one that has the declared columns is taken. */
export async function locateTable(
  sheets: Sheet[],
  settings: TableSettings,
  declared: Declared,
): Promise<Located> {
  const tables: Table[] = [];
  for (const sheet of sheets) {
    const table = await tableIn(sheet, declared, settings.header_row);
    if (table) tables.push(table);
  }
  const [first, ...others] = tables;
  if (first) return chooseTable([first, ...others], settings.sheet, declared);
  if (settings.header_row === undefined)
    throw new Unreadable(fileProblem("The file is empty: it has not even a header."));

  const located = await locateTable(sheets, { ...settings, header_row: undefined }, declared);
  const choices = [String(located.table.header?.number)];
  const predicate = `is blank, so it cannot be the header. Set header_row to another, such as ${listed(choices)}.`;
  return {
    ...located,
    problem: rowProblem(settings.header_row, predicate, { setting: "header_row", choices }),
  };
}
