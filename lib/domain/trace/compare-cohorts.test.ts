import { expect, it } from "vitest";
import { compareCohorts } from "./compare-cohorts";
import { createCounter } from "./figures";

function passing(passes, traces) {
  const counter = createCounter([{ id: "p", version: 1, kind: "authorized" }]);
  for (let n = 0; n < traces; n++)
    counter.add({
      name: "t",
      outcome: n < passes ? "pass" : "fail",
      task: null,
      effects: "shown",
      operations: [],
      objections: [null],
    });
  return counter.figures();
}

/** The limits are where the score statistic of each share reaches 1.96, found here by bisection. */
function wilson(count, of, side) {
  let [inside, outside] = [count / of, side];
  for (let step = 0; step < 60; step++) {
    const p = (inside + outside) / 2;
    if (Math.abs(count / of - p) <= 1.959964 * Math.sqrt((p * (1 - p)) / of)) inside = p;
    else outside = p;
  }
  return inside;
}

it.each([
  [48, 80, 56, 70],
  [0, 20, 0, 10],
  [0, 10, 10, 10],
  [9, 10, 3, 10],
])("gives Newcombe's interval from %i of %i to %i of %i", (a, m, b, n) => {
  const { difference, interval } = compareCohorts(passing(a, m), passing(b, n), 0).outcome.pass;
  expect(difference).toBeCloseTo(b / n - a / m, 5);
  expect(interval[0]).toBeCloseTo(
    difference - Math.hypot(b / n - wilson(b, n, 0), wilson(a, m, 1) - a / m),
    4,
  );
  expect(interval[1]).toBeCloseTo(
    difference + Math.hypot(wilson(b, n, 1) - b / n, a / m - wilson(a, m, 0)),
    4,
  );
});

it("gives no difference in hidden failures where one cohort has no passed outcome", () => {
  const [{ hidden_failures }] = compareCohorts(passing(0, 5), passing(3, 5), 0).properties;
  expect(hidden_failures).toMatchObject({ difference: null, interval: null });
});
