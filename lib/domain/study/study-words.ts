import type { ArmScore, Mean, Share, StudyFamily, StudyQuery } from "@/lib/contracts/study";

const TENTHS = new Intl.NumberFormat("en", { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const HUNDREDTHS = new Intl.NumberFormat("en", { minimumFractionDigits: 2, maximumFractionDigits: 2 });
const PERCENT = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });

/** One arm's share or mean, as numbers to draw and as words. */
export interface Reading {
  /** Null if the question did not arise. */
  value: number | null;
  interval: [number, number] | null;
  /** "12/200, 6.0% (3.5–10.2)", in three parts so that a page can stress the middle one. */
  words: [before: string, figure: string, after: string];
}

/** A share or a cost, so that tables and charts treat both alike. */
export interface Measure {
  id: string;
  kind: "share" | "cost";
  label: string;
  description: string;
  better: "higher" | "lower";
  read: (score: ArmScore) => Reading;
}

const NOT_APPLICABLE: Reading = { value: null, interval: null, words: ["", "n/a", ""] };

export const HOW_TO_READ =
  "A share is count/of, then its percentage. A cost is a mean of n values. In brackets is the 95% interval. " +
  "n/a means that the question did not arise.";

/** Rounding must not turn "seldom" into "never", nor "nearly always" into "always". */
function percentOf(ratio: number): string {
  if (ratio > 0 && ratio < 0.0005) return "<0.1%";
  if (ratio < 1 && ratio >= 0.9995) return ">99.9%";
  return `${TENTHS.format(ratio * 100)}%`;
}

function bracketed(interval: Reading["interval"], format: (bound: number) => string): string {
  return interval ? ` (${interval.map(format).join("–")})` : "";
}

export function readShare(share: Share | undefined): Reading {
  if (!share || share.of === 0) return NOT_APPLICABLE;
  const { count, of, interval } = share;
  const range = bracketed(interval, (bound) => TENTHS.format(bound * 100));
  return { value: count / of, interval, words: [`${count}/${of}, `, percentOf(count / of), range] };
}

export function readMean(cost: Mean | undefined, unit: "minutes" | "count"): Reading {
  if (!cost || cost.mean === null) return NOT_APPLICABLE;
  const { mean, of, interval } = cost;
  const [numbers, suffix] = unit === "minutes" ? [TENTHS, " min"] : [HUNDREDTHS, ""];
  const figure = numbers.format(mean);
  const roundedAway = mean > 0 && figure === numbers.format(0);
  const range = bracketed(interval, (bound) => numbers.format(bound));
  return {
    value: mean,
    interval,
    words: [`n=${of}, `, (roundedAway ? `<${figure.slice(0, -1)}1` : figure) + suffix, range],
  };
}

export function measuresOf({ shares, costs }: StudyFamily): Measure[] {
  return [
    ...shares.map((share): Measure => {
      return { ...share, kind: "share", read: (score) => readShare(score.shares[share.id]) };
    }),
    ...costs.map(({ unit, ...cost }): Measure => {
      return {
        ...cost,
        kind: "cost",
        better: "lower",
        read: (score) => readMean(score.costs[cost.id], unit),
      };
    }),
  ];
}

/** A reading for each of the family's arms, in their order. */
export function readArms({ arms }: StudyFamily, measure: Measure, scores: ArmScore[]): Reading[] {
  return arms.map(({ id }) => {
    const score = scores.find(({ arm }) => arm === id);
    return score ? measure.read(score) : NOT_APPLICABLE;
  });
}

export function arose(readings: Reading[]): boolean {
  return readings.some(({ value }) => value !== null);
}

/** Whether each arm meets the minimum. One that had no episode to complete has neither met nor failed it. */
export function verdictsOf({ arms, overall }: StudyFamily): ("meets" | "fails" | "n/a")[] {
  return arms.map(({ id }) => {
    const score = overall.find(({ arm }) => arm === id);
    if (!score?.shares.useful?.of) return "n/a";
    return score.meets_minimum ? "meets" : "fails";
  });
}

export function minimumWords(minimum: number): string {
  return `the minimum of ${PERCENT.format(minimum)}`;
}

export function studyCommand({ seed, episodes }: StudyQuery): string {
  return `obligo study --seed ${seed} --episodes ${episodes}`;
}
