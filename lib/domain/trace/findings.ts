import type { Finding } from "@/lib/contracts/cohort-result";
import { urgencyOf, type Judgement } from "./judgement";

export interface Findings<More> {
  add: (judgement: Judgement, more: More) => void;
  /** Of the property at this index, the most urgent first. */
  of: (index: number) => (Finding & More)[];
}

/** Keeps the `most` urgent findings of each property, however many traces are added. */
export function createFindings<More extends object = object>(most: number): Findings<More> {
  const lists: (Finding & More)[][] = [];
  const of = (index: number): (Finding & More)[] =>
    (lists[index] ?? []).toSorted((a, b) => urgencyOf(a) - urgencyOf(b)).slice(0, most);
  return {
    of,
    add({ name, outcome, objections }, more) {
      for (const [index, objection] of objections.entries()) {
        if (
          objection &&
          (lists[index] ??= []).push({ trace: name, outcome, ...objection, ...more }) > 2 * most
        )
          lists[index] = of(index);
      }
    },
  };
}
