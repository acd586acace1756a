import { Decimal } from "decimal.js";
import fc from "fast-check";
import { expect, it } from "vitest";
import { binomial, formatChance } from "./binomial";
import { LAB_LIMITS } from "./read-settings";

const of = (p: string, trials: number) => binomial(new Decimal(p), trials);

/** By convolving one trial after another, in whole numbers out of 10^(places × trials). */
function exactWeights(units: bigint, places: number, trials: number) {
  const rest = 10n ** BigInt(places) - units;
  let weights = [1n];
  for (let trial = 0; trial < trials; trial++)
    weights = [...weights, 0n].map((weight, passes) => weight * rest + (weights[passes - 1] ?? 0n) * units);
  return weights;
}

function expectExact(units: bigint, places: number, trials: number) {
  const weights = exactWeights(units, places, trials);
  const whole = 10n ** BigInt(places * trials);
  const { mean, outcomes } = of(`${units}e-${places}`, trials);
  const exact = (weight: bigint) => new Decimal(`${weight}e-${places * trials}`);
  const agrees = (found: Decimal, weight: bigint, truth = exact(weight)) =>
    found.minus(truth).abs().lte(truth.times("1e-30")) && formatChance(found) === formatChance(truth);

  let below = 0n;
  const wrong = weights.flatMap((weight, passes) => {
    const { exactly, atLeast, atMost } = outcomes[passes];
    const right = agrees(exactly, weight) && agrees(atLeast, whole - below) && agrees(atMost, below + weight);
    below += weight;
    return right ? [] : [passes];
  });
  expect(wrong).toEqual([]);
  expect(outcomes).toHaveLength(trials + 1);
  const total = weights.reduce((sum, weight, passes) => sum + weight * BigInt(passes), 0n);
  expect(mean.toFixed()).toBe(exact(total).toFixed());
}

it("agrees with exact arithmetic in every chance, tail and mean", () => {
  const setting = fc
    .integer({ min: 1, max: LAB_LIMITS.decimalPlaces })
    .chain((places) =>
      fc.tuple(fc.bigInt(0n, 10n ** BigInt(places)), fc.constant(places), fc.integer({ min: 1, max: 40 })),
    );
  fc.assert(
    fc.property(setting, (each) => expectExact(...each)),
    { seed: 8, numRuns: 40 },
  );
});

it("agrees at the most trials, where doubles would underflow", () => {
  expectExact(7n, 1, LAB_LIMITS.trials);
});

it.each([
  ["0.7", 20, "14"],
  ["0.8", 20, "16"],
  ["0.07", 100, "7"],
  ["0.0000000001", 3, "0.0000000003"],
])("gives %s × %i as %s", (p, trials, mean) => {
  expect(of(p, trials).mean.toFixed()).toBe(mean);
});

it("is certain at 0 and at 1", () => {
  const rows = (p: string) =>
    of(p, 2).outcomes.map(({ exactly, atMost, atLeast }) =>
      [exactly, atMost, atLeast].map(formatChance).join(),
    );
  expect(rows("0")).toEqual(["1,1,1", "0,1,0", "0,1,0"]);
  expect(rows("1")).toEqual(["0,0,1", "0,0,1", "1,1,1"]);
});

it("shows four digits, and rounds nothing to impossible or certain", () => {
  const { outcomes } = of("0.7", 20);
  expect([outcomes[14].exactly, outcomes[14].atLeast, outcomes[0].exactly].map(formatChance)).toEqual([
    "0.1916",
    "0.608",
    "3.487e-11",
  ]);
  const [none, one] = of("0.9999999999", 50).outcomes;
  expect([none.exactly, none.atLeast, one.atLeast].map(formatChance)).toEqual(["1e-500", "1", "over 0.9999"]);
});
