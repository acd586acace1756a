import { listed } from "../text/phrases";
import { DefinitionFault } from "./definition-fault";
import type { ColumnName } from "./parse-expression";
import { columnOf, unknownName, type Column, type TablePlan } from "./plan-table";

export interface Join {
  table: TablePlan;
  /** The own table's columns that hold the other's key. */
  on: Column[];
}

/** The tables whose columns a measure may name. It notes what the measure turns out to read. */
export class Scope {
  readonly own: TablePlan;
  readonly join: Join | null;
  readonly read = new Set<Column>();
  readsAsOf = false;

  constructor(own: TablePlan, join: Join | null) {
    this.own = own;
    this.join = join;
  }

  get tables(): TablePlan[] {
    return this.join ? [this.own, this.join.table] : [this.own];
  }

  get tableNames(): string[] {
    return this.tables.map(({ name }) => name);
  }

  resolve({ table, column }: ColumnName): Column {
    const found = table === null ? this.findBare(column) : columnOf(this.findTable(table), column);
    this.read.add(found);
    return found;
  }

  private findTable(name: string): TablePlan {
    const table = this.tables.find((each) => each.name === name);
    if (!table) throw unknownName(name, "a table that this measure reads or joins", this.tableNames);
    return table;
  }

  private findBare(name: string): Column {
    const columns = this.tables.flatMap((table) => table.columns);
    const [first, second] = columns.filter((column) => column.name === name);
    if (!first) {
      if (name.toLowerCase() === "null")
        throw new DefinitionFault("Test for an unknown cell with missing(column)");
      const names = columns.map((column) => column.name);
      throw unknownName(name, `a declared column of ${listed(this.tableNames, "or")}`, names);
    }
    // The two sides of a join hold the same value, so either will do.
    if (!second || this.join?.table.key[this.join.on.indexOf(first)] === second) return first;
    throw new DefinitionFault(
      `${name} is in both tables. Write ${first.table}.${name} or ${second.table}.${name}`,
    );
  }
}
