import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import {
  add,
  compareDecimals,
  decimalText,
  divide,
  multiply,
  subtract,
  type Decimal,
} from "../measure/decimal";
import { DefinitionFault } from "./definition-fault";
import type { Comparison, Operator } from "./parse-expression";
import { compareText } from "./plan-table";
import {
  combine,
  connect,
  PastLimit,
  transform,
  TYPE_WORDS,
  type Evaluate,
  type Frame,
  type Term,
} from "./term";
import type { WallClock } from "../table/wall-clock";
import { DAY_MS, parseIsoTime } from "./iso-time";

const { numberDigits, quotientPlaces } = REPORT_LIMITS;
const TOO_MANY_UNITS = 10n ** BigInt(2 * numberDigits);
const DAY: Decimal = { units: BigInt(DAY_MS), places: 0 };
const FURTHEST_DATE = Date.UTC(20_000, 0);

const HOLDS: Record<Comparison, (order: number) => boolean> = {
  "==": (order) => order === 0,
  "!=": (order) => order !== 0,
  "<": (order) => order < 0,
  "<=": (order) => order <= 0,
  ">": (order) => order > 0,
  ">=": (order) => order >= 0,
};

function bounded(value: Decimal): Decimal {
  const { units, places } = value;
  if (places <= numberDigits && (units < 0n ? -units : units) < TOO_MANY_UNITS) return value;
  throw new PastLimit(`a number grows past ${numberDigits} decimal places or ${2 * numberDigits} digits`);
}

function quotient(a: Decimal, b: Decimal, frame: Frame): Decimal | null {
  if (b.units !== 0n) return bounded(divide(a, b, quotientPlaces));
  frame.causes.push("division-by-zero");
  return null;
}

const ARITHMETIC = {
  "+": add,
  "-": subtract,
  "*": (a: Decimal, b: Decimal) => bounded(multiply(a, b)),
  "/": quotient,
};

/** Days are the calendar's, so that one midnight to the next is 1 even when the clocks change. */
function daysBetween(later: number, earlier: number, clock: WallClock): Decimal {
  const ms = clock.wallAt(later) - clock.wallAt(earlier);
  if (ms % DAY_MS === 0) return { units: BigInt(ms / DAY_MS), places: 0 };
  return divide({ units: BigInt(Math.round(ms)), places: 0 }, DAY, quotientPlaces);
}

function addDays(date: number, days: Decimal, sign: number, clock: WallClock): number {
  const wall = clock.wallAt(date) + sign * Math.round(Number(decimalText(days)) * DAY_MS);
  if (Math.abs(wall) > FURTHEST_DATE) throw new PastLimit("a date is moved by thousands of years");
  return clock.instantOf(wall).ms;
}

/** Text in quotes is a date when it meets one. */
function asDateBeside(other: Term, term: Term, ownClock: WallClock): Term {
  if (other.type !== "date" || term.type !== "text" || term.literal === undefined) return term;
  const at = parseIsoTime(term.literal, other.clock ?? ownClock);
  if (at === null) throw new DefinitionFault(`"${term.literal}" is not a date such as "2030-01-31"`);
  return { type: "date", evaluate: () => at, clock: other.clock };
}

function calculate(operator: keyof typeof ARITHMETIC, a: Term, b: Term, ownClock: WallClock): Term | null {
  if (a.type === "number" && b.type === "number") {
    return { type: "number", evaluate: combine(a.evaluate, b.evaluate, ARITHMETIC[operator]) };
  }
  if (operator === "+" && a.type === "number" && b.type === "date") return calculate("+", b, a, ownClock);
  if (a.type !== "date" || operator === "*" || operator === "/") return null;
  if (b.type === "number") {
    const [sign, clock] = [operator === "+" ? 1 : -1, a.clock ?? ownClock];
    const evaluate = combine(a.evaluate, b.evaluate, (date, days) => addDays(date, days, sign, clock));
    return { type: "date", evaluate, clock: a.clock };
  }
  if (b.type !== "date" || operator === "+") return null;
  const clock = a.clock ?? b.clock ?? ownClock;
  return { type: "number", evaluate: combine(a.evaluate, b.evaluate, (x, y) => daysBetween(x, y, clock)) };
}

function order(operator: Comparison, a: Term, b: Term): Evaluate<number> | null {
  if (a.type === "number" && b.type === "number") return combine(a.evaluate, b.evaluate, compareDecimals);
  if (a.type === "text" && b.type === "text") return combine(a.evaluate, b.evaluate, compareText);
  if (a.type === "date" && b.type === "date") return combine(a.evaluate, b.evaluate, (x, y) => x - y);
  if (a.type !== "boolean" || b.type !== "boolean" || (operator !== "==" && operator !== "!=")) return null;
  return combine(a.evaluate, b.evaluate, (x, y) => (x === y ? 0 : 1));
}

function apply(operator: Operator, a: Term, b: Term, ownClock: WallClock): Term | null {
  switch (operator) {
    case "&&":
    case "||":
      if (a.type !== "boolean" || b.type !== "boolean") return null;
      return { type: "boolean", evaluate: connect(operator === "||", a.evaluate, b.evaluate) };
    case "+":
    case "-":
    case "*":
    case "/":
      return calculate(operator, a, b, ownClock);
    default: {
      const ordered = order(operator, a, b);
      return ordered && { type: "boolean", evaluate: transform(ordered, HOLDS[operator]) };
    }
  }
}

/** The term for `left operator right`, if their types allow it. */
export function applyOperator(operator: Operator, left: Term, right: Term, ownClock: WallClock): Term {
  const [a, b] = [asDateBeside(right, left, ownClock), asDateBeside(left, right, ownClock)];
  const term = apply(operator, a, b, ownClock);
  if (term) return term;
  const dated = [a.type, b.type].includes("date") && [a.type, b.type].includes("number") && operator in HOLDS;
  const advice = dated ? '. Put a date in quotes, such as "2030-01-31"' : "";
  throw new DefinitionFault(
    `cannot use ${operator} between ${TYPE_WORDS[a.type]} and ${TYPE_WORDS[b.type]}${advice}`,
  );
}
