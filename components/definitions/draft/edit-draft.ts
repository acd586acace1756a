import type { MeasureDeclaration, TableDeclaration } from "@/lib/contracts/definition";
import type { PreviewColumn, TableSettings } from "@/lib/contracts/table";
import { columnList } from "@/lib/domain/definition/table-needs";
import { columnsOf, type Offered, tableOf } from "./columns";
import type { Draft } from "./draft";

export function withTable(draft: Draft, name: string, table: TableDeclaration): Draft {
  return { ...draft, tables: { ...draft.tables, [name]: table } };
}

export function withoutTable(draft: Draft, name: string): Draft {
  return {
    ...draft,
    tables: Object.fromEntries(Object.entries(draft.tables).filter(([each]) => each !== name)),
  };
}

export function withMeasure(draft: Draft, index: number, measure: MeasureDeclaration): Draft {
  return { ...draft, measures: draft.measures.with(index, measure) };
}

/** Only the first column is taken for the key: a later one may differ in every row by mere chance. */
export function newTable([first]: PreviewColumn[], settings: TableSettings = {}): TableDeclaration {
  return {
    key: first?.unique && first.type !== "boolean" ? first.name : undefined,
    columns: {},
    ...settings,
  };
}

/** Joins a measure to a table, and suggests the columns to match: those that both have. */
export function withJoin(draft: Draft, offered: Offered, index: number, name: string): Draft {
  const measure = draft.measures[index];
  const table = tableOf(draft, name);
  if (!measure || !table) return draft;
  const own = new Set(columnsOf(draft, offered, measure.from).map((column) => column.name));
  const key = table.key ?? columnsOf(draft, offered, name).find((column) => own.has(column.name))?.name;
  const matched = columnList(key).map((column) => (own.has(column) ? column : ""));
  const on = matched.length > 1 ? matched : (matched[0] ?? "");
  return withMeasure(withTable(draft, name, { ...table, key }), index, {
    ...measure,
    join: { table: name, on },
  });
}
