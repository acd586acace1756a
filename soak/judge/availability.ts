import { FAULT_KINDS, OUTAGES, type Fault } from "../ledger";
import { isAcknowledged, ofKind, type Exchange, type Finding, type History } from "./history";

/** These only tell a hang from an answer, on however busy a machine. The figures are printed. */
const ANSWER_WITHIN_MS = 15_000;
const RECOVER_WITHIN_MS = 20_000;

export const outagesOf = ({ faults }: History): Fault[] =>
  faults.filter(({ kind }) => OUTAGES.some((outage) => outage === kind));

const describe = ({ order, reply, server }: Exchange): string =>
  `Server ${server} answered ${JSON.stringify(order)} with ${reply.status} ${reply.code ?? ""}`;

/** The longest that any request was kept waiting during the outage. */
function slowestAnswer(exchanges: Exchange[], { from, until }: Fault): number {
  return exchanges
    .filter(({ endedAt }) => endedAt !== Infinity)
    .reduce(
      (slowest, { sentAt, endedAt }) => Math.max(slowest, Math.min(endedAt, until) - Math.max(sentAt, from)),
      0,
    );
}

/** From the database's return to the last server's good health, leaving out any that was itself being restarted. */
function recovery({ exchanges, faults }: History, outage: Fault): number {
  const probes = ofKind(exchanges, "probe").filter(({ sentAt }) => sentAt >= outage.back);
  const times = [...new Set(probes.map(({ server }) => server))].flatMap((server) => {
    const wellAt =
      probes.find((probe) => probe.server === server && isAcknowledged(probe))?.endedAt ?? Infinity;
    const killed = faults.some(
      (fault) => fault.server === server && fault.from < wellAt && fault.back > outage.back,
    );
    return killed ? [] : wellAt - outage.back;
  });
  return Math.max(0, ...times);
}

export function judgeOutages(history: History): Finding {
  const finding: Required<Finding> = { trials: {}, violations: [], figures: [] };
  for (const kind of OUTAGES) {
    const outages = history.faults.filter((fault) => fault.kind === kind);
    const within = history.exchanges.filter(
      ({ sentAt, endedAt, reply }) =>
        reply.status > 0 && outages.some(({ from, until }) => from < sentAt && endedAt < until),
    );
    finding.trials[`requests answered during ${kind}`] = within.length;
    finding.violations.push(
      ...within.filter(({ reply }) => reply.status !== 503).map((each) => `${describe(each)} during ${kind}`),
    );
    if (outages.length === 0) continue;

    const answerMs = Math.max(...outages.map((outage) => slowestAnswer(history.exchanges, outage)));
    const recoveryMs = Math.max(...outages.map((outage) => recovery(history, outage)));
    finding.figures.push(
      `${kind}: slowest answer ${answerMs.toFixed(0)} ms, slowest recovery ${recoveryMs.toFixed(0)} ms`,
    );
    if (answerMs > ANSWER_WITHIN_MS) finding.violations.push(`A request hung during ${kind}`);
    if (recoveryMs > RECOVER_WITHIN_MS) finding.violations.push(`A server did not recover from ${kind}`);
  }
  return finding;
}

/** Every request of the run is well formed and by someone who may make it, so only a conflict is a fair refusal. */
const FAIR_STATUSES = [0, 200, 201, 409, 503];

export function judgeAnswers({ exchanges, faults, complaints }: History): Finding {
  const unfair = exchanges.filter(
    ({ reply }) => !FAIR_STATUSES.includes(reply.status) || reply.code === "timed-out",
  );
  const fewest = Math.min(...FAULT_KINDS.map((kind) => faults.filter((fault) => fault.kind === kind).length));
  return {
    trials: { "or more of every kind of fault": fewest },
    violations: [...complaints, ...unfair.map(describe)],
  };
}
