import { Environment, type ASTNode } from "@marcbachmann/cel-js";
import { RE2JS } from "re2js";
import { LIMITS } from "@/lib/contracts/limits";
import { counted } from "../text/phrases";
import { boundExpression, walk } from "./bound-expression";
import { KINDS, type Kinds } from "./cel-values";
import { describeCelError } from "./describe-cel-error";
import { installMeter, metered, priceNodes, spend } from "./meter";

export type Outcome<Value> = { value: Value; error?: undefined } | { error: string };

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
};

/** For compiling each character of a pattern. */
const PATTERN_STEPS = 50;

/** The language as people write it. JSON has only doubles, so whole and fractional numbers mix freely. */
function writtenLanguage(variables: Record<string, string>): Environment {
  const environment = new Environment({ homogeneousAggregateLiterals: false, enableOptionalTypes: true })
    .registerOperator("double % double: double", (a: number, b: number) => a % b)
    .registerOperator("double == int", (a: number, b: bigint) => a === Number(b));
  for (const [name, type] of Object.entries(variables)) environment.registerVariable(name, type);
  for (const [operator, apply] of Object.entries(ARITHMETIC)) {
    for (const operands of [`double ${operator} int`, `int ${operator} double`]) {
      environment.registerOperator(`${operands}: double`, (a: number | bigint, b: number | bigint) =>
        apply(Number(a), Number(b)),
      );
    }
  }
  return environment;
}

/** Evaluation is synchronous, so one table of patterns serves whichever expression is running. */
let runningPatterns = new Map<string, RE2JS>();

function matches(text: string, pattern: string): boolean {
  const literal = runningPatterns.get(pattern);
  if (literal) return literal.test(text);
  // This one may be the payload's own, and a few characters of it can repeat a thousand times.
  if (!spend(pattern.length * PATTERN_STEPS)) return false;
  const compiled = RE2JS.compile(pattern);
  return spend((compiled.programSize() * (100 + text.length)) / 100) && compiled.test(text);
}

export interface Language {
  written: Environment;
  bounded: Environment;
}

/** CEL over these variables, each with its type. */
export function languageOf(variables: Record<string, string>): Language {
  const written = writtenLanguage(variables);
  const bounded = written.clone().registerFunction("string.re2_matches(string): bool", matches);
  installMeter(bounded);
  return { written, bounded };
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

export interface Compiled<Value> {
  ast: ASTNode;
  /** `describe` words an error, which by default may quote a value. */
  run: (variables: object, describe?: (error: unknown) => string) => Outcome<Value>;
}

export function compileIn<Kind extends keyof Kinds>(
  language: Language,
  source: string,
  kind: Kind,
): Outcome<Compiled<Kinds[Kind]>> {
  const { wanted, types, read } = KINDS[kind];
  try {
    const written = language.written.parse(source);
    const { valid, type = "dyn", error } = written.check();
    if (!valid) return { error: describeCelError(error) };
    if (type !== "dyn" && !types.test(type)) return { error: `must give ${wanted}, not ${type}` };

    const patterns = literalPatterns(written.ast);
    const evaluate = language.bounded.parse(boundExpression(source, written.ast));
    priceNodes(evaluate.ast);

    function run(variables: object, describe = describeCelError): Outcome<Kinds[Kind]> {
      runningPatterns = patterns;
      try {
        const given = metered(() => evaluate(variables));
        if (!given) return { error: `it would take more than ${counted(LIMITS.expressionSteps, "step")}` };
        const value = read(given.value);
        return value === undefined ? { error: `it did not give ${wanted}` } : { value };
      } catch (error) {
        return { error: describe(error) };
      }
    }
    return { value: { ast: written.ast, run } };
  } catch (error) {
    return { error: describeCelError(error) };
  }
}
