import { expect, it } from "vitest";
import type { Difference } from "@/lib/contracts/cohort-result";
import { clearChanges, limitsOfBoth } from "./comparison-words";

const share = { count: 1, of: 2, interval: null };
const change = (difference: number, low: number, high: number): Difference => ({
  base: share,
  other: share,
  difference,
  interval: [low, high],
});
const chance = change(0.1, -0.1, 0.3);

it("tells of the changes whose interval excludes zero, and of no other", () => {
  expect(
    clearChanges({
      outcome: { pass: change(0.2, 0.05, 0.35), fail: chance, unknown: chance },
      properties: [
        {
          id: "authorized",
          rates: { pass: chance, fail: chance, unknown: chance },
          hidden_failures: change(-0.2, -0.3, -0.1),
        },
      ],
    }),
  ).toEqual([
    "The outcome passed more often: +20.0 points (+5.0 to +35.0)",
    "authorized failed under a passed outcome less often: −20.0 points (−30.0 to −10.0)",
  ]);
});

it("keeps every limit of both cohorts, and says whose it is unless they share it", () => {
  expect(limitsOfBoth(["A.", "Both."], ["Both.", "B."])).toEqual([
    "First cohort: A.",
    "Second cohort: B.",
    "Both.",
  ]);
});
