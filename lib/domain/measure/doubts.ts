import type { Limit } from "@/lib/contracts/report-result";
import { compareText, type Column } from "../definition/plan-table";
import type { Scope } from "../definition/scope";
import type { Cause } from "../definition/term";
import type { Row } from "../table/row";
import { counted, listed } from "../text/phrases";
import { RowList, type Keeping } from "./row-list";

/** Each gives one limit, in this order. */
const KINDS = ["own-cell", "partner-cell", "no-partner", "division-by-zero"] as const;
type Kind = (typeof KINDS)[number];

/** Columns that a limit's detail counts one by one. */
const DETAILED_COLUMNS = 3;

/** The rows behind a figure in which something is unknown, by cause. */
export class Doubts {
  private readonly scope: Scope;
  private readonly keeping: Keeping;
  private readonly lists = new Map<Kind, RowList>();
  private readonly rowsLacking = new Map<Column, number>();

  constructor(scope: Scope, keeping: Keeping) {
    this.scope = scope;
    this.keeping = keeping;
  }

  add(row: Row, causes: Cause[]): void {
    const kinds: Kind[] = [];
    for (const [at, cause] of causes.entries()) {
      if (causes.indexOf(cause) < at) continue;
      if (typeof cause !== "string") this.rowsLacking.set(cause, (this.rowsLacking.get(cause) ?? 0) + 1);
      const kind = this.kindOf(cause);
      if (kinds.includes(kind)) continue;
      kinds.push(kind);
      const list = this.lists.get(kind) ?? new RowList(this.scope.own, this.keeping);
      this.lists.set(kind, list);
      list.add(row);
    }
  }

  get limits(): Limit[] {
    return KINDS.flatMap((kind) => {
      const list = this.lists.get(kind);
      return list ? [{ ...this.describe(kind, list.count), ...list.shown }] : [];
    });
  }

  private kindOf(cause: Cause): Kind {
    if (typeof cause === "string") return cause;
    return cause.table === this.scope.own.name ? "own-cell" : "partner-cell";
  }

  private describe(kind: Kind, count: number): Omit<Limit, "count" | "rows"> {
    const { own, join } = this.scope;
    const other = join?.table.name ?? own.name;
    const rows = counted(count, "row");
    switch (kind) {
      case "own-cell":
        return this.describeCells(own.name, count, (some) => `in ${counted(some, "row")}`);
      case "partner-cell":
        return this.describeCells(
          other,
          count,
          (some) => `in ${other} for ${counted(some, "row")} of ${own.name}`,
        );
      case "no-partner": {
        const on = listed(join?.on.map(({ name }) => name) ?? []);
        const detail = `${rows} of ${own.name} ${count === 1 ? "has" : "have"} no partner in ${other}`;
        const remedy = `Add the partners to ${other}, or correct or fill in ${on} in ${own.name}.`;
        return { code: "unmatched-key", table: other, detail, remedy };
      }
      case "division-by-zero": {
        const remedy = `Correct the divisor in ${own.name}, or have the definition leave such rows out.`;
        return { code: "zero-denominator", table: own.name, detail: `a divisor is zero in ${rows}`, remedy };
      }
    }
  }

  private describeCells(
    table: string,
    count: number,
    place: (rows: number) => string,
  ): Omit<Limit, "count" | "rows"> {
    const lacking = [...this.rowsLacking]
      .filter(([column]) => column.table === table)
      .sort(([a], [b]) => compareText(a.name, b.name));
    const names = lacking.map(([{ name }]) => name);
    const detail =
      lacking.length <= DETAILED_COLUMNS
        ? listed(lacking.map(([{ name }, rows]) => `${name} is missing ${place(rows)}`))
        : `one or more of ${lacking.length} columns is missing ${place(count)}`;
    const remedy = `Fill in ${listed(names)} in ${table}. A missing value is not taken to be zero.`;
    return { code: "missing-value", table, detail, remedy };
  }
}
