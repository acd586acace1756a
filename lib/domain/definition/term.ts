import type { Decimal } from "../measure/decimal";
import type { Cell } from "../table/row";
import type { Column } from "./plan-table";
import type { WallClock } from "../table/wall-clock";

/** Why something about a row is unknown: a column's cell is, or one of these. */
export type Cause = Column | "no-partner" | "division-by-zero";

/** The row that is being evaluated. */
export interface Frame {
  asOf: number;
  cells: Cell[];
  /** The cells of the joined table's row; null if there is none. */
  partner: Cell[] | null;
  /** A term that gives null adds the reasons here. One that gives a value leaves this as it was. */
  causes: Cause[];
}

export type Evaluate<Value> = (frame: Frame) => Value | null;

/** A checked expression. Null is unknown. */
export type Term =
  | { type: "number"; evaluate: Evaluate<Decimal> }
  | { type: "boolean"; evaluate: Evaluate<boolean> }
  | { type: "text"; evaluate: Evaluate<string>; literal?: string }
  /** `as_of` has no clock of its own, and takes that of the date that it meets. */
  | { type: "date"; evaluate: Evaluate<number>; clock: WallClock | null };

export const TYPE_WORDS: Record<Term["type"], string> = {
  number: "a number",
  boolean: "true or false",
  text: "text",
  date: "a date",
};

/** Stops a computation at a row that is past a limit. */
export class PastLimit extends Error {}

/** Unknown if either side is. Both are evaluated, so that every cause is found. */
export function combine<Left, Right, Value>(
  left: Evaluate<Left>,
  right: Evaluate<Right>,
  apply: (left: Left, right: Right, frame: Frame) => Value | null,
): Evaluate<Value> {
  return (frame) => {
    const a = left(frame);
    const b = right(frame);
    return a === null || b === null ? null : apply(a, b, frame);
  };
}

export function transform<From, To>(evaluate: Evaluate<From>, apply: (value: From) => To): Evaluate<To> {
  return (frame) => {
    const value = evaluate(frame);
    return value === null ? null : apply(value);
  };
}

/** As in SQL, one side that is `decisive` (false for and, true for or) settles it though the other is unknown. */
export function connect(
  decisive: boolean,
  left: Evaluate<boolean>,
  right: Evaluate<boolean>,
): Evaluate<boolean> {
  return (frame) => {
    const before = frame.causes.length;
    const a = left(frame);
    if (a === decisive) return decisive;
    const b = right(frame);
    if (b !== decisive) return a === null ? null : b;
    if (a === null) frame.causes.length = before;
    return decisive;
  };
}
