import type { DefinitionDocument, TableDeclaration } from "@/lib/contracts/definition";
import type { ColumnType } from "@/lib/contracts/table";
import { isNearMiss } from "../text/near-miss";
import { DefinitionFault, inField } from "./definition-fault";
import { columnList, keyColumnsOf } from "./table-needs";
import type { WallClock } from "../table/wall-clock";
import { wallClockOf } from "./iso-time";

export interface Column {
  table: string;
  name: string;
  type: ColumnType;
  /** Its place among a row's cells. */
  index: number;
  clock: WallClock;
}

export interface TablePlan {
  name: string;
  /** By name, so that nothing depends on the order in which they were declared. */
  columns: Column[];
  key: Column[];
  /** False if it has no key, or takes one from a join. */
  declaresKey: boolean;
  deduplicate: { keep: "identical" } | { keep: "latest"; by: Column } | null;
  clock: WallClock;
}

/** Orders by code unit, which is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function unknownName(name: string, what: string, known: string[]): DefinitionFault {
  const meant = known.find((each) => isNearMiss(each, name));
  return new DefinitionFault(`${name} is not ${what}${meant ? `. Did you mean ${meant}?` : ""}`);
}

export function columnOf(table: Pick<TablePlan, "name" | "columns">, name: string): Column {
  const column = table.columns.find((each) => each.name === name);
  if (column) return column;
  const names = table.columns.map((each) => each.name);
  throw unknownName(name, `a declared column of ${table.name}`, names);
}

export function columnsOf(table: Pick<TablePlan, "name" | "columns">, names: string[]): Column[] {
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice !== undefined) throw new DefinitionFault(`names ${twice} twice`);
  return names.map((name) => columnOf(table, name));
}

function planRule(
  table: Omit<TablePlan, "deduplicate">,
  rule: TableDeclaration["deduplicate"],
): TablePlan["deduplicate"] {
  if (rule === undefined) return null;
  if (table.key.length === 0) throw new DefinitionFault("needs a key, to say which rows are the same one");
  if (rule === "identical") return { keep: "identical" };
  return inField("by", () => {
    const by = columnOf(table, rule.by);
    if (by.type !== "date" && by.type !== "number")
      throw new DefinitionFault("must be a date or number column");
    if (table.key.includes(by)) throw new DefinitionFault("must not be part of the key");
    return { keep: "latest", by };
  });
}

export function planTable(document: DefinitionDocument, name: string, declared: TableDeclaration): TablePlan {
  const clock = wallClockOf(declared.time_zone);
  const columns = Object.entries(declared.columns)
    .map(([column, type], index) => ({ table: name, name: column, type, index, clock }))
    .sort((a, b) => compareText(a.name, b.name));
  inField("key", () => columnsOf({ name, columns }, columnList(declared.key)));
  // A key that is taken from a join is checked there, where the fault would be.
  const key = keyColumnsOf(document, name).flatMap((part) => columns.filter((each) => each.name === part));
  const table = { name, columns, key, declaresKey: declared.key !== undefined, clock };
  return { ...table, deduplicate: inField("deduplicate", () => planRule(table, declared.deduplicate)) };
}
