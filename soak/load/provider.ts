import type { Ledger } from "../ledger";
import { OPERATIONS } from "../rules";
import type { EffectWanted } from "./agent-process";
import type { Wire } from "./wire";

/** The observer misses one payout in so many, which must then reach the desk. */
const MISSED_EVERY = 5;

export interface Provider {
  makeEffect(wanted: EffectWanted): void;
  /** Resolves once the observer has said all that it will. */
  observed(): Promise<unknown>;
}

/** The system of record and its observer. It knows no idempotency key, so a second start shows as a second effect. */
export function openProvider(ledger: Ledger, wire: Wire, onFailure: (error: Error) => void): Provider {
  const observations: Promise<unknown>[] = [];
  let [effects, payouts] = [0, 0];
  return {
    makeEffect({ action, id, operation }) {
      const effect = `effect-${++effects}`;
      ledger({ type: "effect", action, effect });
      if (operation !== OPERATIONS.observed || ++payouts % MISSED_EVERY === 0) return;
      const seen = { event_id: effect, provider_ref: effect, operation, target: action, action_id: id };
      const observing = wire.insist({
        by: "observer",
        route: "POST /observations",
        input: { body: { ...seen, effect: "committed" } },
        order: { kind: "observe", action, effect },
        mischief: payouts % 2 === 0 ? "repeat" : "none",
      });
      observations.push(observing.catch(onFailure));
    },
    observed: () => Promise.all(observations),
  };
}
