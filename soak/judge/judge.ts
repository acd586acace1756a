// The judge imports nothing of Obligo's, so that no mistake can be on both sides of a comparison.
import type { Closing } from "../ledger";
import { judgeAllowances } from "./allowances";
import { judgeAnswers, judgeOutages } from "./availability";
import {
  judgeBan,
  ON_SUPERSEDED_SOURCE,
  AFTER_REVOCATION,
  UNDER_DENIAL,
  UNDER_HALT,
  UNAPPROVED,
} from "./bans";
import type { Finding, History } from "./history";
import { judgeWrites } from "./kept-writes";
import { judgeLog } from "./log";
import { judgeSettlement } from "./settlement";
import { judgeStarts } from "./starts";
import { judgeWaiters } from "./waiters";

const PROMISES = {
  "No acknowledged write is lost": judgeWrites,
  "No action starts twice": judgeStarts,
  "No start follows an acknowledged revocation": judgeBan(AFTER_REVOCATION),
  "No waiter is left asleep": judgeWaiters,
  "Every started action is settled or on the desk": judgeSettlement,
  "The log verifies": judgeLog,
  "No start without a live approval": judgeBan(UNAPPROVED),
  "No start on a superseded source": judgeBan(ON_SUPERSEDED_SOURCE),
  "No start under an acknowledged halt": judgeBan(UNDER_HALT),
  "No start under a denying config": judgeBan(UNDER_DENIAL),
  "No allowance is overspent": judgeAllowances,
  "An outage is answered 503, and ends unaided": judgeOutages,
  "No request fails or hangs, and no server logs an error": judgeAnswers,
} satisfies Record<string, (history: History, closing: Closing) => Finding>;

export type PromiseName = keyof typeof PROMISES;

export interface Judged extends Finding {
  promise: string;
}

export function judge(history: History, closing: Closing): Judged[] {
  return Object.entries(PROMISES).map(([promise, rule]) => ({ promise, ...rule(history, closing) }));
}

export function standingOf({ trials, violations }: Finding): "kept" | "broken" | "untested" {
  if (violations.length > 0) return "broken";
  return Object.values(trials).includes(0) ? "untested" : "kept";
}
