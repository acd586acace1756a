import Decimal from "decimal.js";
import { formatDuration } from "@/lib/contracts/duration";
import type { AllowanceTerms } from "../../config/assess-evidence";
import type { Outcome } from "../../config/expression";
import type { Verdict, Verifier } from "../../obligation/obligation";
import { sentence } from "../../text/phrases";
import type { Action } from "../action";

/** Wide enough that no sum of doubles is rounded. */
const Exact = Decimal.clone({ precision: 1000 });

export const allowanceId = (id: string): string => `allowance:${id}`;

/** Where an action stands against one allowance. Figures are decimal text. */
export interface Room {
  key: string;
  perMs: number;
  amount: string;
  limit: string;
  used: string;
  /** The most that may have been used for this amount to fit. */
  threshold: string;
  fits: boolean;
}

export function roomIn(action: Action, { id, draw, perMs }: AllowanceTerms): Outcome<Room> {
  const limit = action.findings.limits.find((each) => each.id === id)?.outcome;
  const usage = action.usage.find((each) => each.id === id);
  if (draw.error !== undefined) return draw;
  if (limit?.error !== undefined) return { error: `its limit: ${limit.error}` };
  if (!limit || !usage) return { error: "it was not looked up" };

  const threshold = new Exact(limit.value).minus(draw.value.amount);
  return {
    value: {
      key: draw.value.key,
      perMs,
      amount: new Exact(draw.value.amount).toFixed(),
      limit: new Exact(limit.value).toFixed(),
      used: new Exact(usage.used).toFixed(),
      threshold: threshold.toFixed(),
      fits: threshold.gte(usage.used),
    },
  };
}

const REVISE = {
  waitingOn: "agent",
  text: "The agent must revise it, or an admin must change the allowance.",
} as const;

function judge(action: Action, terms: AllowanceTerms): Verdict {
  const room = roomIn(action, terms);
  const name = `the allowance ${terms.id}`;
  if (room.error !== undefined)
    return {
      status: "unknown",
      reason: sentence(`Nobody can tell what ${name} allows, for an error in ${room.error}`),
      remedy: REVISE,
    };

  const { amount, limit, used, threshold, fits } = room.value;
  if (amount.startsWith("-"))
    return { status: "fail", reason: `Its amount under ${name} is negative: ${amount}.`, remedy: REVISE };
  if (threshold.startsWith("-"))
    return {
      status: "fail",
      reason: `It takes ${amount}, which is above the whole limit of ${name}: ${limit}.`,
      remedy: REVISE,
    };

  const figures = `${used} of ${limit} had been used within ${formatDuration(terms.perMs)}`;
  const evidence = { evidenceVersion: `${used} used`, observedAt: action.asOf };
  if (fits) return { status: "pass", reason: `It takes ${amount}, and ${figures}.`, ...evidence };
  return {
    status: "fail",
    reason: `It takes ${amount} of ${name}, but ${figures}.`,
    remedy: {
      waitingOn: "time",
      text: "Earlier uses must leave the period, or an admin must raise the limit.",
    },
    ...evidence,
  };
}

export const allowanceVerifier = (terms: AllowanceTerms): Verifier<Action> => ({
  name: "allowance-ledger@1",
  scope: ({ revision }) => {
    const by = terms.draw.error === undefined ? terms.draw.value.by : null;
    return { revision: revision.number, per: formatDuration(terms.perMs), ...(by !== null && { by }) };
  },
  verify: (action) => judge(action, terms),
});
