import type { Closing, Terms } from "../ledger";
import { isAcknowledged, isInDoubt, ofKind, type Exchange, type Finding, type History } from "./history";

/** If this request started its action, it did so between these two times. */
export interface Start {
  terms: Terms;
  sentAt: number;
  by: number;
}

export interface Started {
  action: string;
  exchanges: Exchange[];
  /** The requests of which one did it. */
  candidates: Start[];
}

const STARTED_STATES = ["executing", "unresolved", "completed", "failed"];

function candidatesOf(exchanges: Exchange[]): Start[] {
  const starts = ofKind(exchanges, "start");
  const shown = exchanges.filter(
    ({ reply }) => reply.code === "already-started" || STARTED_STATES.includes(String(reply.state)),
  );
  const granted = starts.filter(isAcknowledged);
  const by = Math.min(...[...granted, ...shown].map(({ endedAt }) => endedAt));
  const first = granted.filter(({ reply }) => !reply.replayed);
  const attempt = granted[0]?.order.attempt;
  const doubtful = starts.filter(
    (start) =>
      isInDoubt(start) && start.sentAt < by && (attempt ?? start.order.attempt) === start.order.attempt,
  );
  return (first.length > 0 ? first : doubtful).map(({ order, sentAt }) => ({
    terms: order.terms,
    sentAt,
    by,
  }));
}

/** Those that a client was told had started, or that the API says have, whether or not anyone was told. */
export function startedActions({ actions }: History, closing: Closing): Started[] {
  const started = new Set(closing.actions.filter((final) => final.started).map(({ action }) => action));
  return [...actions]
    .filter(([action, exchanges]) => started.has(action) || ofKind(exchanges, "start").some(isAcknowledged))
    .map(([action, exchanges]) => ({ action, exchanges, candidates: candidatesOf(exchanges) }));
}

export function judgeStarts(history: History, closing: Closing): Finding {
  const violations: string[] = [];
  let [rivals, repeats] = [0, 0];
  for (const { action, exchanges, candidates } of startedActions(history, closing)) {
    const answered = ofKind(exchanges, "start").filter((start) => !isInDoubt(start));
    const granted = answered.filter(isAcknowledged);
    const attempts = new Set(granted.map(({ order }) => order.attempt)).size;
    const afresh = granted.filter(({ reply }) => !reply.replayed).length;
    if (Math.max(attempts, afresh) > 1)
      violations.push(`${action} was let start ${Math.max(attempts, afresh)} times`);
    else if (candidates.length === 0)
      violations.push(`${action} has started, though no request can have started it`);

    const winner = granted[0]?.order.attempt;
    rivals += answered.filter(
      ({ order, reply }) => order.attempt !== winner && reply.code === "already-started",
    ).length;
    repeats += granted.length - afresh;
  }
  for (const [action, effects] of history.effects) {
    if (effects.length > 1) violations.push(`${action} took effect ${effects.length} times`);
  }
  return {
    trials: { "starts of a started action by another attempt": rivals, "by the same attempt again": repeats },
    violations,
  };
}
