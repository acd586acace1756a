import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import { ONE, parseDecimal, subtract, ZERO, type Decimal } from "../measure/decimal";
import { tidy } from "../table/read-text";
import type { Cell } from "../table/row";
import { DefinitionFault } from "./definition-fault";
import { applyOperator } from "./operators";
import { parseExpression, type Syntax } from "./parse-expression";
import type { Column } from "./plan-table";
import type { Scope } from "./scope";
import { PastLimit, transform, TYPE_WORDS, type Evaluate, type Frame, type Term } from "./term";

const { numberDigits } = REPORT_LIMITS;

function cellOf(column: Column, scope: Scope): (frame: Frame) => Cell {
  const { index } = column;
  return column.table === scope.own.name
    ? (frame) => frame.cells[index] ?? null
    : (frame) => frame.partner?.[index] ?? null;
}

/** Reads a column's cell, and says why if it is unknown. */
export function readColumn(column: Column, scope: Scope): Evaluate<NonNullable<Cell>> {
  const read = cellOf(column, scope);
  const joined = column.table !== scope.own.name;
  return (frame) => {
    const cell = read(frame);
    if (cell === null) frame.causes.push(joined && frame.partner === null ? "no-partner" : column);
    return cell;
  };
}

export function numberIn(column: Column, cell: NonNullable<Cell>): Decimal {
  const text = String(cell);
  if (text.length > numberDigits) throw new PastLimit(`${column.name} has more than ${numberDigits} digits`);
  return parseDecimal(text);
}

function columnTerm(column: Column, scope: Scope): Term {
  const read = readColumn(column, scope);
  switch (column.type) {
    case "number":
      return { type: "number", evaluate: transform(read, (cell) => numberIn(column, cell)) };
    case "text":
      return { type: "text", evaluate: transform(read, String) };
    case "date":
      return { type: "date", evaluate: transform(read, Number), clock: column.clock };
    case "boolean":
      return { type: "boolean", evaluate: transform(read, Boolean) };
  }
}

function compile(syntax: Syntax, scope: Scope): Term {
  switch (syntax.kind) {
    case "number": {
      if (syntax.value.length > numberDigits)
        throw new DefinitionFault(`has a number of over ${numberDigits} digits`);
      const value = parseDecimal(syntax.value);
      return { type: "number", evaluate: () => value };
    }
    case "text": {
      // As a file's cells are, so that texts which look the same are equal.
      const literal = tidy(syntax.value);
      return { type: "text", evaluate: () => literal, literal };
    }
    case "boolean":
      return { type: "boolean", evaluate: () => syntax.value };
    case "as_of": {
      const owner = scope.tables.find(({ columns }) => columns.some(({ name }) => name === "as_of"));
      if (owner)
        throw new DefinitionFault(`as_of is also a column. For the column, write ${owner.name}.as_of`);
      scope.readsAsOf = true;
      return { type: "date", evaluate: (frame) => frame.asOf, clock: null };
    }
    case "column":
      return columnTerm(scope.resolve(syntax), scope);
    case "missing": {
      const read = cellOf(scope.resolve(syntax), scope);
      return { type: "boolean", evaluate: (frame) => read(frame) === null };
    }
    case "brackets":
      return compile(syntax.operand, scope);
    case "not": {
      const term = compile(syntax.operand, scope);
      if (term.type !== "boolean") throw new DefinitionFault(`cannot use ! on ${TYPE_WORDS[term.type]}`);
      return { type: "boolean", evaluate: transform(term.evaluate, (value) => !value) };
    }
    case "negate": {
      const term = compile(syntax.operand, scope);
      if (term.type !== "number") throw new DefinitionFault(`cannot use - on ${TYPE_WORDS[term.type]}`);
      return { type: "number", evaluate: transform(term.evaluate, (value) => subtract(ZERO, value)) };
    }
    case "binary":
      return applyOperator(
        syntax.operator,
        compile(syntax.left, scope),
        compile(syntax.right, scope),
        scope.own.clock,
      );
  }
}

function compileText(text: string, scope: Scope): Term {
  return compile(parseExpression(text, scope.tableNames), scope);
}

export function compileCondition(text: string, scope: Scope): Evaluate<boolean> {
  const term = compileText(text, scope);
  if (term.type === "boolean") return term.evaluate;
  throw new DefinitionFault(`must be true or false, not ${TYPE_WORDS[term.type]}`);
}

export function compileAmount(text: string, scope: Scope): Evaluate<Decimal> {
  const term = compileText(text, scope);
  if (term.type === "number") return term.evaluate;
  throw new DefinitionFault(`must be a number, not ${TYPE_WORDS[term.type]}`);
}

/** One side of a rate: an amount, or a condition, which counts the rows where it is true. */
export function compileRateSide(text: string, scope: Scope): Evaluate<Decimal> {
  const term = compileText(text, scope);
  if (term.type === "number") return term.evaluate;
  if (term.type === "boolean") return transform(term.evaluate, (holds) => (holds ? ONE : ZERO));
  throw new DefinitionFault(`must be a number or a condition, not ${TYPE_WORDS[term.type]}`);
}
