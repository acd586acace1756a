import { WAIT_MS } from "../rules";
import { outagesOf } from "./availability";
import { isAcknowledged, ofKind, type Exchange, type Finding, type History } from "./history";

/** Servers recheck every 2 seconds. The rest is for a busy machine, and is still well short of the wait. */
const WAKE_WITHIN_MS = WAIT_MS / 2;

type Span = [from: number, until: number];

/** When a waiter has a reason to sleep on: from the first request for a halt to the last answer that lifts it. */
function haltsOf(exchanges: Exchange[]): Span[] {
  const changes = ofKind(exchanges, "halt");
  return changes
    .filter(({ order }, index) => order.halted && !changes[index - 1]?.order.halted)
    .map(({ sentAt }) => {
      const lifting = changes.find(
        (later) => later.sentAt > sentAt && !later.order.halted && isAcknowledged(later),
      );
      return [sentAt, lifting?.endedAt ?? Infinity];
    });
}

/** The answer which showed that there was nothing more to wait for, if that was the last word before the wait ended. */
function releaseOf(wait: Exchange, ofAction: Exchange[]): Exchange | undefined {
  const before = ofAction.filter((other) => other.reply.state !== undefined && other.endedAt < wait.endedAt);
  const since = before.findLastIndex(({ reply }) => reply.state === "needs-review");
  return before[since + 1];
}

export function judgeWaiters(history: History): Finding {
  const excuses = [
    ...haltsOf(history.exchanges),
    ...outagesOf(history).map(({ from, back }): Span => [from, back]),
  ];
  const cuts = history.faults.filter(({ kind }) => kind === "cut-listen");
  const violations: string[] = [];
  let [elsewhere, acrossCuts, slowestMs] = [0, 0, 0];

  for (const [action, exchanges] of history.actions) {
    for (const wait of ofKind(exchanges, "wait")) {
      // Its agent was killed, so nobody knows how long it would have slept.
      if (wait.endedAt === Infinity) continue;
      const release = releaseOf(wait, exchanges);
      if (release) {
        const since = Math.max(wait.sentAt, release.endedAt);
        const excused = excuses.map(([from, until]) => Math.min(until, wait.endedAt) - Math.max(from, since));
        const sleptMs = excused.reduce((left, ms) => left - Math.max(ms, 0), wait.endedAt - since);
        slowestMs = Math.max(slowestMs, sleptMs);
        if (sleptMs > WAKE_WITHIN_MS)
          violations.push(`The waiter of ${action} slept on for ${sleptMs.toFixed(0)} ms`);
      }

      const approval = ofKind(exchanges, "approve").find(
        (each) =>
          isAcknowledged(each) &&
          each.server !== wait.server &&
          wait.sentAt < each.sentAt &&
          each.sentAt < wait.endedAt,
      );
      if (!approval || !isAcknowledged(wait)) continue;
      elsewhere++;
      if (cuts.some(({ from, until }) => from <= approval.sentAt && approval.endedAt <= until)) acrossCuts++;
    }
  }
  return {
    trials: {
      "waiters approved through another server": elsewhere,
      "of them while LISTEN was cut": acrossCuts,
    },
    figures: [`The slowest woke after ${slowestMs.toFixed(0)} ms`],
    violations,
  };
}
