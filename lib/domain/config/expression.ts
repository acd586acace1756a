import { Environment, type ASTNode } from "@marcbachmann/cel-js";
import { RE2JS } from "re2js";
import type { Json, JsonObject } from "@/lib/contracts/json";
import { LIMITS } from "@/lib/contracts/limits";
import { isNearMiss } from "../text/near-miss";
import { shorten } from "../text/phrases";
import { boundExpression, walk } from "./bound-expression";

export type Outcome<Value> = { value: Value; error?: undefined } | { error: string };

interface Types {
  bool: boolean;
  string: string;
}

export type Expression<Value> = (scope: Scope) => Outcome<Value>;

/** What an expression can see. */
export interface Scope {
  actor: string;
  operation: string;
  target: string;
  payload: unknown;
}

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
};

/** The language as people write it. JSON has only doubles, so whole and fractional numbers mix freely. */
function writtenLanguage(): Environment {
  const environment = new Environment({ homogeneousAggregateLiterals: false, enableOptionalTypes: true })
    .registerVariable("actor", "string")
    .registerVariable("operation", "string")
    .registerVariable("target", "string")
    .registerVariable("payload", "map")
    .registerOperator("double % double: double", (a: number, b: number) => a % b)
    .registerOperator("double == int", (a: number, b: bigint) => a === Number(b));
  for (const [operator, apply] of Object.entries(ARITHMETIC)) {
    for (const operands of [`double ${operator} int`, `int ${operator} double`]) {
      environment.registerOperator(`${operands}: double`, (a: number | bigint, b: number | bigint) =>
        apply(Number(a), Number(b)),
      );
    }
  }
  return environment;
}

/** Evaluation is synchronous, so one meter and one table of patterns serve whichever expression is running. */
let running = { stepsLeft: 0, patterns: new Map<string, RE2JS>() };

/** Past the limit loops get nothing, rather than an error, which `exists` and `all` would swallow and go on. */
function metered(collection: unknown): unknown {
  if (Array.isArray(collection)) running.stepsLeft -= collection.length;
  else if (collection instanceof Map) running.stepsLeft -= collection.size;
  return running.stepsLeft < 0 ? [] : collection;
}

const WRITTEN = writtenLanguage();
const BOUNDED = WRITTEN.clone()
  .registerFunction("list.metered(): dyn", metered)
  .registerFunction("map.metered(): dyn", metered)
  .registerFunction("string.metered(): dyn", metered)
  .registerFunction("string.re2_matches(string): bool", (text: string, pattern: string) =>
    (running.patterns.get(pattern) ?? RE2JS.compile(pattern)).test(text),
  );

/** Maps rather than objects: the library takes an object with a key named `constructor` for a foreign type. */
function toCel(value: Json): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(toCel);
  return new Map(Object.entries(value).map(([key, member]) => [key, toCel(member)]));
}

export function scopeOf(subject: Omit<Scope, "payload"> & { payload: JsonObject }): Scope {
  const { actor, operation, target, payload } = subject;
  return { actor, operation, target, payload: toCel(payload) };
}

function suggestVariable(unknown: string): string {
  const variables: (keyof Scope)[] = ["actor", "operation", "target", "payload"];
  return variables.find((name) => isNearMiss(name, unknown)) ?? `payload.${unknown}`;
}

function describeError(error: unknown): string {
  if (!(error instanceof Error)) return "it could not be evaluated";
  const summary = "summary" in error && typeof error.summary === "string" ? error.summary : error.message;
  const plain = summary
    .replace(/^found no matching overload for '(.*)\.metered\(\)'/, "expected a list or a map, not $1")
    .replace(
      /^Unknown variable: (\w+)$/,
      (said, name: string) => `${said}. Did you mean ${suggestVariable(name)}?`,
    )
    .replace("re2_matches", "matches")
    .replace(/dyn<(\w+)>/g, "$1")
    .replace(/^no such overload: (.*)/, "the types do not go together: $1");
  return shorten(plain, 300).toWellFormed();
}

function literalPatterns(ast: ASTNode): Map<string, RE2JS> {
  const patterns = new Map<string, RE2JS>();
  for (const node of walk(ast)) {
    const pattern = node.op === "rcall" && node.args[0] === "matches" ? node.args[2][0]?.args : undefined;
    const literal = node.op === "rcall" && node.args[2][0]?.op === "value";
    if (literal && typeof pattern === "string") patterns.set(pattern, RE2JS.compile(pattern));
  }
  return patterns;
}

const WANTED = { bool: "true or false", string: "text" };

function hasType<Type extends keyof Types>(value: unknown, type: Type): value is Types[Type] {
  return typeof value === (type === "bool" ? "boolean" : "string");
}

export function compileExpression<Type extends keyof Types>(
  source: string,
  type: Type,
): Outcome<Expression<Types[Type]>> {
  try {
    const written = WRITTEN.parse(source);
    const check = written.check();
    if (!check.valid) return { error: describeError(check.error) };
    if (check.type !== type && check.type !== "dyn")
      return { error: `must give ${WANTED[type]}, not ${String(check.type)}` };

    const patterns = literalPatterns(written.ast);
    const evaluate = BOUNDED.parse(boundExpression(source, written.ast));
    return {
      value: (scope) => {
        running = { stepsLeft: LIMITS.expressionSteps, patterns };
        let outcome: Outcome<Types[Type]>;
        try {
          const value: unknown = evaluate(scope);
          outcome = hasType(value, type) ? { value } : { error: `it did not give ${WANTED[type]}` };
        } catch (error) {
          outcome = { error: describeError(error) };
        }
        const limit = LIMITS.expressionSteps.toLocaleString("en");
        return running.stepsLeft < 0 ? { error: `it would visit more than ${limit} list elements` } : outcome;
      },
    };
  } catch (error) {
    return { error: describeError(error) };
  }
}
