import type { DefinitionDocument, MeasureDeclaration, TableDeclaration } from "@/lib/contracts/definition";
import type { ColumnType, PreviewColumn } from "@/lib/contracts/table";
import { columnList } from "@/lib/domain/definition/table-needs";
import { tokenize } from "@/lib/domain/definition/tokenize";
import { headerKey } from "@/lib/domain/table/column-names";

/** The columns of each table's current file, by the table's name. A table whose file is not known is absent. */
export type Offered = ReadonlyMap<string, PreviewColumn[]>;

export interface Column {
  name: string;
  type: ColumnType;
  declared: boolean;
  /** How the file has it, if it does. */
  found: PreviewColumn | undefined;
}

export interface ReachedColumn extends Column {
  table: string;
  /** As a formula of the measure must write it. */
  written: string;
}

export function tableOf(
  { tables }: DefinitionDocument,
  name: string | undefined,
): TableDeclaration | undefined {
  return name !== undefined && Object.hasOwn(tables, name) ? tables[name] : undefined;
}

/** The file's columns in its order, under their declared names and types, and then any that it lacks. */
export function columnsOf(draft: DefinitionDocument, offered: Offered, table: string): Column[] {
  const declared = Object.entries(tableOf(draft, table)?.columns ?? {});
  const byKey = new Map(declared.map((entry) => [headerKey(entry[0]), entry]));
  const columns = new Map<string, Column>();
  for (const found of offered.get(table) ?? []) {
    const match = byKey.get(headerKey(found.name));
    const [name, type] = match ?? [found.name, found.type];
    columns.set(name, { name, type, declared: match !== undefined, found });
  }
  for (const [name, type] of declared) {
    if (!columns.has(name)) columns.set(name, { name, type, declared: true, found: undefined });
  }
  return [...columns.values()];
}

/** What a measure can read: its own table's columns, and then those of the table that it joins. */
export function reachedColumns(
  draft: DefinitionDocument,
  offered: Offered,
  measure: MeasureDeclaration,
): ReachedColumn[] {
  const of = (table: string): ReachedColumn[] =>
    columnsOf(draft, offered, table).map((column) => ({ ...column, table, written: column.name }));
  const own = of(measure.from);
  const joined = measure.join && measure.join.table !== measure.from ? of(measure.join.table) : [];
  const ownNames = new Set(own.map(({ name }) => name));
  const qualify = (column: ReachedColumn): ReachedColumn =>
    ownNames.has(column.name) ? { ...column, written: `${column.table}.${column.name}` } : column;
  return [...own, ...joined.map(qualify)];
}

function namesInFormula(formula: string, tables: string[]): string[] {
  try {
    return tokenize(formula, tables).flatMap(({ kind, text }) => (kind === "name" ? text : []));
  } catch {
    // It is being typed, or is wrong and a trial will say how. Until then, any word may be a name.
    return formula.split(/[^\p{L}\p{M}\p{N}_]+/u);
  }
}

function namesIn(measure: MeasureDeclaration, tables: string[]): string[] {
  const blank = { value: "", numerator: "", denominator: "" };
  const { value, numerator, denominator, where = "", group_by = "", window } = { ...blank, ...measure };
  const formulas = [value, numerator, denominator, where, group_by];
  return [...columnList(window?.column), ...formulas.flatMap((formula) => namesInFormula(formula, tables))];
}

/** By table, the columns that a key, a rule or a measure names. */
export function columnsInUse(draft: DefinitionDocument, offered: Offered): Map<string, Set<string>> {
  const inUse = new Map<string, Set<string>>();
  for (const [name, { key, deduplicate }] of Object.entries(draft.tables)) {
    inUse.set(
      name,
      new Set([...columnList(key), ...(typeof deduplicate === "object" ? [deduplicate.by] : [])]),
    );
  }
  for (const measure of draft.measures) {
    const reached = reachedColumns(draft, offered, measure);
    for (const name of columnList(measure.join?.on)) inUse.get(measure.from)?.add(name);
    for (const written of namesIn(measure, Object.keys(draft.tables))) {
      const fitting = reached.filter(({ table, name }) => written === name || written === `${table}.${name}`);
      // Declaring a namesake in the other table would change what a name that already works means.
      const column = fitting.find(({ declared }) => declared) ?? fitting[0];
      if (column) inUse.get(column.table)?.add(column.name);
    }
  }
  return inUse;
}
