// Counts the work of one evaluation, so that neither a payload nor an expression can make it slow or large.
import type { ASTNode, Environment } from "@marcbachmann/cel-js";
import { LIMITS } from "@/lib/contracts/limits";
import { isNode, walk } from "./bound-expression";

/** In steps. Visiting one element of a list is one. */
const COST = { node: 0.05, character: 0.01, error: 200 };
const LOOPS = ["all", "exists", "exists_one", "map", "filter"];
const COMPARISONS = ["==", "!=", "<", "<=", ">", ">="];
/** These hand their arguments on, unread. */
const PASSING = ["has", "bind", "dyn", "type", "orValue", "hasValue", "value"];

type Charge = (value: unknown) => void;

/** Evaluation is synchronous, so one meter serves whichever expression is running. */
let stepsLeft = 0;
let lastError: unknown;
const CHARGES = new WeakMap<object, Charge>();

export function spend(steps: number): boolean {
  return (stepsLeft -= steps) >= 0;
}

function chargeText(value: unknown): void {
  if (typeof value !== "string" && !(value instanceof Uint8Array)) return;
  // Only text that an expression doubles over and over gets so long, and one call could make a list of it.
  spend(value.length > 4 * LIMITS.bodyBytes ? Infinity : value.length * COST.character);
}

function chargeElements(value: unknown): void {
  if (Array.isArray(value)) spend(value.length);
  else if (value instanceof Map) spend(value.size);
}

/** A list can hold another many times over, so this stops as soon as the steps run out. */
function chargeWhole(value: unknown): void {
  chargeText(value);
  if (typeof value !== "object" || value === null || value instanceof Uint8Array) return;
  for (const member of value instanceof Map ? value.values() : Object.values(value)) {
    if (!spend(1)) return;
    chargeWhole(member);
  }
}

function chargesOfCall(name: string, operands: ASTNode[]): [ASTNode[], Charge] {
  if (LOOPS.includes(name)) return [operands.slice(0, 1), chargeElements];
  return [PASSING.includes(name) ? [] : operands, name === "size" ? chargeText : chargeWhole];
}

/** The operands whose size a node's work grows with. */
function chargesOf(node: ASTNode): [ASTNode[], Charge] {
  if (node.op === "call") return chargesOfCall(node.args[0], node.args[1]);
  if (node.op === "rcall") return chargesOfCall(node.args[0], [node.args[1], ...node.args[2]]);
  const operands = [node.args].flat().filter(isNode);
  // A comparison stops at the end of the smaller side.
  const isLong = COMPARISONS.includes(node.op) && !operands.some(({ op }) => op === "value");
  return [isLong || node.op === "+" || node.op === "in" ? operands : [], chargeWhole];
}

export function priceNodes(ast: ASTNode): void {
  for (const node of walk(ast)) {
    const [operands, charge] = chargesOf(node);
    for (const operand of operands) CHARGES.set(operand, charge);
    if (node.op === "in") CHARGES.set(node.args[1], chargeElements);
  }
}

interface Evaluator {
  run: (node: object, context: unknown) => unknown;
}

/**
 * The library has no limit on work, and no hook. But its evaluator hands itself to the first node, and reaches
 * every other through `run`. Past the limit all are false, since `exists` would swallow an error and go on.
 */
export function installMeter(environment: Environment): void {
  function capture(evaluator: Evaluator): void {
    const run = evaluator.run.bind(evaluator);
    evaluator.run = (node, context) => {
      if (!spend(COST.node)) return false;
      try {
        const value = run(node, context);
        CHARGES.get(node)?.(value);
        return stepsLeft >= 0 && value;
      } catch (error) {
        if (error !== lastError) spend(COST.error);
        throw (lastError = error);
      }
    };
  }
  const probe = environment.parse("true");
  Object.assign(probe.ast, { evaluate: capture });
  probe();
}

/** Undefined if it runs out of steps, whatever it gave or threw by then. */
export function metered(evaluate: () => unknown): { value: unknown } | undefined {
  stepsLeft = LIMITS.expressionSteps;
  try {
    const value = evaluate();
    chargeWhole(value);
    return stepsLeft < 0 ? undefined : { value };
  } catch (error) {
    if (stepsLeft < 0) return undefined;
    throw error;
  } finally {
    lastError = undefined;
  }
}
