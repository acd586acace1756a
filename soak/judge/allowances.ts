import type { Closing, Terms } from "../ledger";
import { POOL_LIMIT } from "../rules";
import { addTo, isInDoubt, ofKind, type Finding, type History } from "./history";
import { startedActions } from "./starts";

/** The totals of the pools that these would take past their limit. */
function overLimit(all: (Terms | undefined)[]): [pool: string, total: number][] {
  const pools = new Map<string, number[]>();
  for (const terms of all) if (terms?.pool !== undefined) addTo(pools, terms.pool, terms.amount);
  return [...pools]
    .map(([pool, amounts]): [string, number] => [pool, amounts.reduce((sum, amount) => sum + amount)])
    .filter(([, total]) => total > POOL_LIMIT);
}

export function judgeAllowances(history: History, closing: Closing): Finding {
  const asked = [...history.actions.values()].map(
    (exchanges) => ofKind(exchanges, "start").find((start) => !isInDoubt(start))?.order.terms,
  );
  // An action that failed gives its amount back.
  const spent = startedActions(history, closing)
    .filter(({ exchanges }) => !ofKind(exchanges, "report").some(({ order }) => order.result === "failed"))
    .map(({ candidates }) => candidates[0]?.terms);
  return {
    trials: { "allowances whose starts asked for more than the limit": overLimit(asked).length },
    violations: overLimit(spent).map(
      ([pool, total]) => `${total} was started from ${pool}, whose limit is ${POOL_LIMIT}`,
    ),
  };
}
