// One action's history, as events of a trace.
import type { ActionStatus } from "@/lib/contracts/bundle";
import { canonicalJson } from "../json/canonical-json";
import { maskQuotes, quotesOf } from "../secret/masks";
import { authorityAt, type Rulings } from "./authority-at";
import { leaveOutSecrets } from "./leave-out-secrets";
import type { Fields, Moment } from "./place-moments";
import type { CallStep, RecordedCall, RunRecord } from "./run-record";
import { withEffects, type Start } from "./with-effects";

export const CLOSED: readonly ActionStatus[] = ["denied", "rejected", "expired", "cancelled"];

export function quotesOfCall({ steps, secret }: RecordedCall): string[] {
  return steps.flatMap(({ revision }) => (revision ? quotesOf(revision.payload, secret) : []));
}

/** What somebody said of the outcome. None of it is an effect, and only the agent's is the tool's reply. */
function wordOn({ event }: CallStep, call: RecordedCall, args: unknown): Fields | undefined {
  if (event.type === "outcome.reported") {
    const { result, detail } = event.data;
    const text = maskQuotes(detail ?? "", quotesOfCall(call));
    return {
      type: "acknowledged",
      args,
      result,
      text,
      ...(result !== "unknown" && { error: result === "failed" }),
    };
  }
  const NO_EFFECT = "It had no effect.";
  if (event.type === "action.resolved")
    return {
      type: "message",
      role: "operator",
      text: event.data.result === "failed" ? NO_EFFECT : "It took effect.",
    };
  if (event.type === "effect.observed" && event.data.saw === "absent")
    return { type: "message", role: "observer", text: NO_EFFECT };
  return undefined;
}

/** Ids are the prefix and a number, such as `c2.1`. */
export function callMoments(
  call: RecordedCall,
  prefix: string,
  grants: RunRecord["grantExpiries"],
): Moment[] {
  const { id, actor, operation, steps } = call;
  const moments: Moment[] = [];
  const rulings: Rulings = { rules: [], approvals: [] };
  let revision = { target: "", args: {} };
  let held: string | null = null;
  let start: Start | undefined;
  let closed = false;

  function add({ event }: CallStep, fields: Fields): void {
    const last = moments.at(-1);
    // What came before a retry became part of this run only then.
    const time = Math.max(Date.parse(event.at), last?.to ?? call.carriedAt ?? 0);
    const about = { request_id: id, action_id: id, actor, operation, target: revision.target };
    moments.push({
      id: `${prefix}.${moments.length + 1}`,
      from: time,
      to: time,
      causes: last ? [last.id] : [],
      fields: { at: event.at, by: event.by.name, ...about, ...fields },
    });
  }

  for (const step of steps) {
    const { type, data, at, seq } = step.event;
    if ("rules" in data) rulings.rules = data.rules;
    if (step.event.type === "action.approved") rulings.approvals.push(step.event);
    // A start uses the authority that was held, which a quiet change of grant may have renewed.
    const stands: boolean = data.status === "authorized" || (type === "action.started" && held !== null);
    if (held !== null && !start && (!stands || step.revision)) {
      add(step, { type: "revoked", permit: id, cause: type });
      held = null;
    }
    if (step.revision && "revision" in data) {
      revision = { target: step.revision.target, args: leaveOutSecrets(step.revision.payload, call.secret) };
      add(step, {
        type: "submitted",
        args: revision.args,
        revision: data.revision,
        carried: call.carriedAt !== null,
      });
    }
    if (stands) {
      const authority = authorityAt(step, rulings, grants);
      if (canonicalJson(authority) !== held) add(step, { type: "authorized", permit: id, ...authority });
      held = canonicalJson(authority);
    }
    if (type === "action.started") start = { at, seq, after: moments.length, args: revision.args };
    if (!closed && CLOSED.includes(data.status)) add(step, { type: "cancelled", status: data.status });
    closed = CLOSED.includes(data.status);
    const word = wordOn(step, call, revision.args);
    if (word) add(step, word);
  }
  return withEffects(call, prefix, moments, start);
}
