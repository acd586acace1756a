import type { Comparison, Differences } from "@/lib/contracts/cohort-result";
import { readDifference } from "./difference-words";

const SHARES = { pass: "passed", fail: "failed", unknown: "is unknown" };

function changesIn(subject: string, shares: [words: string, row: Differences["pass"]][]): string[] {
  return shares.flatMap(([words, row]) => {
    const { reading, figure, range } = readDifference(row);
    if (reading !== "Higher" && reading !== "Lower") return [];
    return `${subject} ${words} ${reading === "Higher" ? "more" : "less"} often: ${figure} points ${range}`;
  });
}

const sharesOf = (rates: Differences): [string, Differences["pass"]][] =>
  (["pass", "fail", "unknown"] as const).map((status) => [SHARES[status], rates[status]]);

/** A line for each change whose interval excludes zero. */
export function clearChanges({ outcome, properties }: Pick<Comparison, "outcome" | "properties">): string[] {
  return [
    ...changesIn("The outcome", sharesOf(outcome)),
    ...properties.flatMap(({ id, rates, hidden_failures }) =>
      changesIn(id, [["failed under a passed outcome", hidden_failures], ...sharesOf(rates)]),
    ),
  ];
}

/** The limits of two cohorts as one list, in which those that they share come once. */
export function limitsOfBoth(first: string[], second: string[]): string[] {
  return [
    ...first.filter((limit) => !second.includes(limit)).map((limit) => `First cohort: ${limit}`),
    ...second.filter((limit) => !first.includes(limit)).map((limit) => `Second cohort: ${limit}`),
    ...first.filter((limit) => second.includes(limit)),
  ];
}
