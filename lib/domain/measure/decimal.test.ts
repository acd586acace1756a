import Reference from "decimal.js";
import fc from "fast-check";
import { expect, it } from "vitest";
import { add, compareDecimals, decimalText, divide, multiply, parseDecimal, subtract } from "./decimal";

const Exact = Reference.clone({ precision: 500, rounding: Reference.ROUND_DOWN });

const plain = fc
  .tuple(fc.oneof(fc.bigInt(-50n, 50n), fc.bigInt(-(10n ** 30n), 10n ** 30n)), fc.nat(25))
  .map(([units, places]) => new Exact(`${units}e-${places}`).toFixed(places));

it("agrees with decimal.js", () => {
  fc.assert(
    fc.property(plain, plain, fc.nat(20), (a, b, places) => {
      const [x, y, exact] = [parseDecimal(a), parseDecimal(b), new Exact(a)];
      expect([add(x, y), subtract(x, y), multiply(x, y)].map(decimalText)).toEqual(
        [exact.plus(b), exact.minus(b), exact.times(b)].map((each) => each.toFixed()),
      );
      expect(compareDecimals(x, y)).toBe(exact.comparedTo(b));
      if (y.units === 0n) return;
      const quotient = exact.dividedBy(b).toDecimalPlaces(places, Reference.ROUND_HALF_UP);
      expect(decimalText(divide(x, y, places))).toBe(quotient.toFixed());
    }),
    { seed: 4, numRuns: 500 },
  );
});

it("rounds halves away from zero", () => {
  const halved = ["5", "-5", "1", "-1"].map((each) => divide(parseDecimal(each), parseDecimal("2"), 0));
  expect(halved.map(decimalText)).toEqual(["3", "-3", "1", "-1"]);
});
