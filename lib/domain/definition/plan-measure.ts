import type { MeasureDeclaration } from "@/lib/contracts/definition";
import type { Decimal } from "../measure/decimal";
import { listed } from "../text/phrases";
import { compileAmount, compileCondition, compileRateSide } from "./compile-expression";
import { DefinitionFault, inField } from "./definition-fault";
import { parseExpression } from "./parse-expression";
import { columnsOf, unknownName, type Column, type TablePlan } from "./plan-table";
import { Scope, type Join } from "./scope";
import { columnList } from "./table-needs";
import { TYPE_WORDS, type Evaluate } from "./term";
import { parseBound, resolveBound, type Bound } from "./window-bound";

export interface WindowPlan {
  column: Column;
  from: Bound;
  to: Bound;
}

export type ToolPlan =
  | { tool: "total"; value: Evaluate<Decimal> }
  | { tool: "rate"; numerator: Evaluate<Decimal>; denominator: Evaluate<Decimal> }
  | { tool: "select" };

export type MeasurePlan = ToolPlan & {
  declared: MeasureDeclaration;
  scope: Scope;
  where: Evaluate<boolean> | null;
  window: WindowPlan | null;
  groupBy: Column | null;
};

/** A day in each month of a leap year. A window that is empty on all of them is taken to be always so. */
const TRIAL_TIMES = Array.from({ length: 12 }, (_, month) => Date.UTC(2028, month, 28, 12));

function tableNamed(name: string, tables: TablePlan[]): TablePlan {
  const table = tables.find((each) => each.name === name);
  if (table) return table;
  const names = tables.map((each) => each.name);
  throw unknownName(name, "one of the tables", names);
}

function planJoin(own: TablePlan, join: NonNullable<MeasureDeclaration["join"]>, tables: TablePlan[]): Join {
  const table = inField("table", () => tableNamed(join.table, tables));
  if (table === own) {
    const advice = "To join a table to itself, declare it again under another name";
    throw new DefinitionFault(`is the measure's own table. ${advice}`, ["table"]);
  }
  return inField("on", () => {
    const names = columnList(join.on);
    const on = columnsOf(own, names);
    // Without a key of its own, a table is joined on its columns of the same names, and in one way only.
    if (!table.declaresKey && !columnsOf(table, names).every((column, at) => column === table.key[at])) {
      throw new DefinitionFault(`differs from another join to ${table.name}. Give that table a key`);
    }
    if (on.length !== table.key.length) {
      const key = listed(table.key.map(({ name }) => name));
      throw new DefinitionFault(`must have a column for each part of the key of ${table.name}: ${key}`);
    }
    for (const [at, { name, type }] of table.key.entries()) {
      const mine = on[at];
      if (!mine || mine.type === type) continue;
      const types = `${mine.name} is ${TYPE_WORDS[mine.type]}, but ${table.name}.${name} is ${TYPE_WORDS[type]}`;
      throw new DefinitionFault(types);
    }
    return { table, on };
  });
}

function planWindow(window: NonNullable<MeasureDeclaration["window"]>, scope: Scope): WindowPlan {
  const isOwn = scope.own.columns.some(({ name }) => name === window.column);
  const column = inField("column", () =>
    scope.resolve({ table: isOwn ? scope.own.name : null, column: window.column }),
  );
  const { type, clock } = column;
  if (type !== "date")
    throw new DefinitionFault(`must be a date column, not ${TYPE_WORDS[type]}`, ["column"]);
  const from = inField("from", () => parseBound(window.from, clock));
  const to = inField("to", () => parseBound(window.to, clock));
  const isEmptyAt = (asOf: number): boolean =>
    resolveBound(from, asOf, clock) >= resolveBound(to, asOf, clock);
  if (from.kind === to.kind && TRIAL_TIMES.every(isEmptyAt)) {
    throw new DefinitionFault("must be later than from. A window stops just before it", ["to"]);
  }
  if (from.kind === "relative" || to.kind === "relative") scope.readsAsOf = true;
  return { column, from, to };
}

function planGroup(text: string, scope: Scope): Column {
  const syntax = parseExpression(text, scope.tableNames);
  if (syntax.kind !== "column") throw new DefinitionFault("must be one column");
  return scope.resolve(syntax);
}

function planTool(declared: MeasureDeclaration, scope: Scope): ToolPlan {
  switch (declared.tool) {
    case "total":
      return { tool: "total", value: inField("value", () => compileAmount(declared.value, scope)) };
    case "rate":
      return {
        tool: "rate",
        numerator: inField("numerator", () => compileRateSide(declared.numerator, scope)),
        denominator: inField("denominator", () => compileRateSide(declared.denominator, scope)),
      };
    case "select":
      return { tool: "select" };
  }
}

export function planMeasure(declared: MeasureDeclaration, tables: TablePlan[]): MeasurePlan {
  const { join, where, window, group_by } = declared;
  const own = inField("from", () => tableNamed(declared.from, tables));
  const scope = new Scope(own, join ? inField("join", () => planJoin(own, join, tables)) : null);
  return {
    ...planTool(declared, scope),
    declared,
    scope,
    where: where === undefined ? null : inField("where", () => compileCondition(where, scope)),
    window: window ? inField("window", () => planWindow(window, scope)) : null,
    groupBy: group_by === undefined ? null : inField("group_by", () => planGroup(group_by, scope)),
  };
}
