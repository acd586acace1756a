import type { DefinitionDocument, MeasureDeclaration } from "@/lib/contracts/definition";
import { wallClockOf } from "./iso-time";
import { parseBound, resolveBound } from "./window-bound";

export function columnList(columns: string | string[] | undefined): string[] {
  return typeof columns === "string" ? [columns] : (columns ?? []);
}

/** The columns that must not repeat: the table's key or, failing that, those on which it is joined. */
export function keyColumnsOf(document: DefinitionDocument, table: string): string[] {
  const joined = document.measures.find(({ join }) => join?.table === table);
  return columnList(document.tables[table]?.key ?? joined?.join?.on);
}

/** The tables that must reach to the end of a measure's window: its own, and a joined one that has the window's column. */
export function datedTablesOf(
  document: DefinitionDocument,
  { from, join, window }: MeasureDeclaration,
): string[] {
  if (!window) return [];
  return !join || Object.hasOwn(document.tables[from]?.columns ?? {}, window.column)
    ? [from]
    : [from, join.table];
}

/** The latest end of a window that a table must reach, in a definition that was read. */
export function windowEndOf(document: DefinitionDocument, table: string, asOf: number): number | null {
  const ends = document.measures.flatMap((measure) => {
    const dated = datedTablesOf(document, measure);
    if (!measure.window || !dated.includes(table)) return [];
    const clock = wallClockOf(document.tables[dated.at(-1) ?? table]?.time_zone);
    return [resolveBound(parseBound(measure.window.to, clock), asOf, clock)];
  });
  return ends.length > 0 ? Math.max(...ends) : null;
}
