import { Decimal } from "decimal.js";

/** Decimal, so that 0.7 × 20 is 14, and with exponents that no chance can fall below. */
const Precise = Decimal.clone({ precision: 40 });
const [ZERO, ONE] = [new Precise(0), new Precise(1)];
const ALMOST_ONE = ONE.minus("1e-40");
const SHOWN_DIGITS = 4;

export interface Outcome {
  passes: number;
  exactly: Decimal;
  atMost: Decimal;
  atLeast: Decimal;
}

export interface Distribution {
  mean: Decimal;
  /** From no pass to all. A chance is 0 or 1 only where it is truly so. */
  outcomes: Outcome[];
}

function runningTotals(chances: readonly Decimal[]): Decimal[] {
  const lastPossible = chances.findLastIndex((chance) => !chance.isZero());
  let total = ZERO;
  return chances.map((chance, index) => {
    total = total.plus(chance);
    return index >= lastPossible ? ONE : Precise.min(total, ALMOST_ONE);
  });
}

/** From the power 0 up. */
function powersOf(base: Decimal, highest: number): Decimal[] {
  let power = ONE;
  return [ONE, ...Array.from({ length: highest }, () => (power = power.times(base)))];
}

/** How many of `trials` independent trials pass, if each does with the chance `p`. */
export function binomial(p: Decimal, trials: number): Distribution {
  const failing = powersOf(ONE.minus(p), trials);
  let ways = ONE;
  const chances = powersOf(p, trials).map((passing, passes) => {
    if (passes > 0) ways = ways.times(trials - passes + 1).div(passes);
    return ways.times(passing).times(failing[trials - passes] ?? ONE);
  });
  // Each tail is summed from its own end, since 1 less the other would lose a small one.
  const [atMost, atLeast] = [runningTotals(chances), runningTotals(chances.toReversed()).reverse()];
  return {
    mean: new Precise(p).times(trials),
    outcomes: chances.map((exactly, passes) => ({
      passes,
      exactly,
      atMost: atMost[passes] ?? ONE,
      atLeast: atLeast[passes] ?? ONE,
    })),
  };
}

/** To four significant digits. What is only likely never reads as 1, nor what is possible as 0. */
export function formatChance(chance: Decimal): string {
  if (chance.isInteger()) return chance.toFixed();
  const rounded = chance.toSignificantDigits(SHOWN_DIGITS);
  if (rounded.eq(1)) return "over 0.9999";
  return rounded.lt("0.000001") ? rounded.toExponential() : rounded.toFixed();
}
