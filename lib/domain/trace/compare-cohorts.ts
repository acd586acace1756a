import type {
  CohortFigures,
  Comparison,
  Difference,
  Differences,
  PropertyFigures,
  Rates,
} from "@/lib/contracts/cohort-result";
import type { Share } from "@/lib/contracts/study";
import { rounded } from "../study/statistics";
import { counted } from "../text/phrases";

/** Newcombe's hybrid score interval, from the two Wilson intervals. */
function differenceOf(base: Share, other: Share): Difference {
  if (!base.interval || !other.interval) return { base, other, difference: null, interval: null };
  const [from, to] = [base.count / base.of, other.count / other.of];
  const below = Math.hypot(to - other.interval[0], base.interval[1] - from);
  const above = Math.hypot(other.interval[1] - to, from - base.interval[0]);
  const difference = to - from;
  return {
    base,
    other,
    difference: rounded(difference),
    interval: [rounded(difference - below), rounded(difference + above)],
  };
}

const differencesOf = (base: Rates, other: Rates): Differences => ({
  pass: differenceOf(base.pass, other.pass),
  fail: differenceOf(base.fail, other.fail),
  unknown: differenceOf(base.unknown, other.unknown),
});

function whyNotCompared(base: PropertyFigures | undefined, other: PropertyFigures | undefined): string {
  if (!base || !other) return `Only the ${base ? "first" : "second"} cohort was judged by it.`;
  return base.version === other.version
    ? "The two cohorts were judged by different rules of this name."
    : `The first cohort was judged by version ${base.version}, and the second by version ${other.version}.`;
}

/** Only properties that are the same rule in both are compared. `shared` is how many traces are in both. */
export function compareCohorts(base: CohortFigures, other: CohortFigures, shared: number): Comparison {
  const comparison: Comparison = {
    outcome: differencesOf(base.outcome_rates, other.outcome_rates),
    pass_k: other.pass_k
      .slice(0, base.pass_k.length)
      .map((chance, index) => ({ base: base.pass_k[index] ?? 0, other: chance })),
    properties: [],
    not_compared: [],
    limits: [
      shared > 0 &&
        `The cohorts share ${counted(shared, "trace")}, so they are not independent and the intervals do not hold.`,
      base.importer !== other.importer && "Their traces were read by different versions of the importer.",
      "A difference does not show its cause: the cohorts may differ in their tasks, or in how much could be judged.",
      "Each interval is for one difference alone, and takes all traces for independent. Among many, some exclude zero by chance.",
    ].filter((limit) => limit !== false),
  };
  for (const id of new Set([...base.properties, ...other.properties].map((each) => each.id))) {
    const [first, second] = [base, other].map(({ properties }) => properties.find((each) => each.id === id));
    if (first && first.digest === second?.digest)
      comparison.properties.push({
        id,
        rates: differencesOf(first.rates, second.rates),
        hidden_failures: differenceOf(first.hidden_failures, second.hidden_failures),
      });
    else comparison.not_compared.push({ id, reason: whyNotCompared(first, second) });
  }
  return comparison;
}
