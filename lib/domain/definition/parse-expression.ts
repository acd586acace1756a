import { LIMITS } from "@/lib/contracts/limits";
import { DefinitionFault } from "./definition-fault";
import { tokenize, type Token } from "./tokenize";

/** From the loosest to the tightest. */
const LEVELS = [["||"], ["&&"], ["==", "!=", "<", "<=", ">", ">="], ["+", "-"], ["*", "/"]] as const;

export type Operator = (typeof LEVELS)[number][number];
export type Comparison = (typeof LEVELS)[2][number];

export interface ColumnName {
  table: string | null;
  column: string;
}

export type Syntax =
  | { kind: "number" | "text"; value: string }
  | { kind: "boolean"; value: boolean }
  | { kind: "as_of" }
  | ({ kind: "column" | "missing" } & ColumnName)
  | { kind: "not" | "negate" | "brackets"; operand: Syntax }
  | { kind: "binary"; operator: Operator; left: Syntax; right: Syntax };

/** What people who know SQL write. */
const ADVICE = new Map([
  ["and", "Write && for and"],
  ["or", "Write || for or"],
  ["is", "Test for an unknown cell with missing(column)"],
  ["in", "Join comparisons with ||"],
  [">", "Write != for not equal"],
]);

function unexpected(token: Token, wanted: string): DefinitionFault {
  if (token.kind === "end") return new DefinitionFault(`ends where ${wanted} should be`);
  const spaced = /^\p{L}/u.test(token.text)
    ? "A column's name has no spaces: write Unit Price as unit_price"
    : undefined;
  const advice = ADVICE.get(token.text.toLowerCase()) ?? spaced;
  const found = `has ${token.text} at character ${token.at + 1}, where ${wanted} should be`;
  return new DefinitionFault(advice ? `${found}. ${advice}` : found);
}

/**
 * The syntax is CEL's, as in a config. That parser is not used, because it takes only ASCII names
 * and reads 0.1 as a double.
 */
export function parseExpression(text: string, tables: readonly string[]): Syntax {
  const tokens = tokenize(text, tables);
  const end: Token = { kind: "end", at: text.length, text: "" };
  let next = 0;

  const peek = (): Token => tokens[next] ?? end;
  const take = (): Token => tokens[next++] ?? end;

  function accept<Text extends string>(symbols: readonly Text[]): Text | undefined {
    const found = symbols.find((symbol) => symbol === peek().text);
    if (found) next++;
    return found;
  }

  function closed(inner: Syntax): Syntax {
    if (!accept([")"])) throw unexpected(peek(), "a closing bracket");
    return inner;
  }

  function call(name: string): Syntax {
    if (name !== "missing")
      throw new DefinitionFault(`calls ${name}, but the only function is missing(column)`);
    const token = take();
    if (token.kind !== "name") throw unexpected(token, "a column");
    return closed({ kind: "missing", table: token.table, column: token.column });
  }

  function operand(depth: number): Syntax {
    if (depth > LIMITS.nestingDepth)
      throw new DefinitionFault(`is nested deeper than ${LIMITS.nestingDepth}`);
    if (accept(["!"])) return { kind: "not", operand: operand(depth + 1) };
    if (accept(["-"])) return { kind: "negate", operand: operand(depth + 1) };
    if (accept(["("])) return closed({ kind: "brackets", operand: binary(0, depth + 1) });

    const token = take();
    if (token.kind === "number") return { kind: "number", value: token.text };
    if (token.kind === "text") return { kind: "text", value: token.value };
    if (token.kind !== "name") throw unexpected(token, "a column or a value");
    if (accept(["("])) return call(token.text);
    if (token.text === "as_of") return { kind: "as_of" };
    if (token.text === "true" || token.text === "false")
      return { kind: "boolean", value: token.text === "true" };
    return { kind: "column", table: token.table, column: token.column };
  }

  function binary(level: number, depth: number): Syntax {
    const operators: readonly Operator[] | undefined = LEVELS[level];
    if (!operators) return operand(depth);
    let left = binary(level + 1, depth);
    for (let operator = accept(operators); operator; operator = accept(operators)) {
      left = { kind: "binary", operator, left, right: binary(level + 1, depth) };
    }
    return left;
  }

  const syntax = binary(0, 0);
  if (peek().kind !== "end") throw unexpected(peek(), "an operator");
  return syntax;
}
