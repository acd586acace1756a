import type { Json } from "@/lib/contracts/json";
import { isScalar, membersOf, type Step } from "./json-tree";

export interface Difference {
  path: Step[];
  /** Undefined where there was no such field, or is none now. */
  before: Json | undefined;
  after: Json | undefined;
}

function collect(before: Json | undefined, after: Json | undefined, path: Step[], found: Difference[]): void {
  if (before === after) return;
  if (
    before === undefined ||
    after === undefined ||
    isScalar(before) ||
    isScalar(after) ||
    Array.isArray(before) !== Array.isArray(after)
  ) {
    found.push({ path, before, after });
    return;
  }
  const [old, fresh] = [new Map(membersOf(before)), new Map(membersOf(after))];
  for (const step of new Set([...old.keys(), ...fresh.keys()])) {
    if (old.get(step) !== fresh.get(step)) collect(old.get(step), fresh.get(step), [...path, step], found);
  }
}

/** Every place where two values differ. Lists are compared position by position. */
export function diffJson(before: Json, after: Json): Difference[] {
  const found: Difference[] = [];
  collect(before, after, [], found);
  return found;
}

const CONTEXT_CHARS = 40;
const WORTH_SKIPPING_CHARS = 120;

/** How much of the start of two texts is the same and can be left out, so that the change is not folded away. */
export function sameStart(before: string, after: string): number {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  if (same < WORTH_SKIPPING_CHARS) return 0;
  const start = same - CONTEXT_CHARS;
  return /[\uDC00-\uDFFF]/.test(before.charAt(start)) ? start - 1 : start;
}
