import type { DefinitionDocument } from "@/lib/contracts/definition";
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

/** The latest end of a window among the measures that read or join a table, in a definition that was read. */
export function windowEndOf(document: DefinitionDocument, table: string, asOf: number): number | null {
  const ends = document.measures.flatMap(({ from, join, window }) => {
    if (!window || (from !== table && join?.table !== table)) return [];
    const isOwn = Object.hasOwn(document.tables[from]?.columns ?? {}, window.column);
    const clock = wallClockOf(document.tables[isOwn || !join ? from : join.table]?.time_zone);
    return [resolveBound(parseBound(window.to, clock), asOf, clock)];
  });
  return ends.length > 0 ? Math.max(...ends) : null;
}
