import type {
  GiveVerdict,
  ProposeAction,
  ReportOutcome,
  ResolveAction,
} from "@/lib/contracts/action-commands";
import type { Bundle } from "@/lib/contracts/bundle";
import type { JsonObject } from "@/lib/contracts/json";
import type { RecordObservation } from "@/lib/contracts/observation";
import type { Caller } from "../access/caller";
import { cancelAction } from "../actions/cancel-action";
import { decideAction } from "../actions/decide-action";
import { proposeAction } from "../actions/propose-action";
import { reportOutcome } from "../actions/report-outcome";
import { reviseAction } from "../actions/revise-action";
import { revokeAction } from "../actions/revoke-action";
import { startAction } from "../actions/start-action";
import { getAction } from "../actions/get-action";
import { giveVerdict } from "../observers/give-verdict";
import { recordObservation } from "../outcomes/record-observation";
import { resolveAction } from "../outcomes/resolve-action";
import type { Runtime } from "../runtime/runtime";
import { newSecret, randomHex } from "../store/ids";
import { must } from "./sample-cast";
import { publishAs, type SampleSource } from "./sample-sources";

export type Proposal = Omit<ProposeAction, "request_id">;

/** One thing that happens to a sample action, through the use case that a request would reach. */
export type Turn = (runtime: Runtime, action: Bundle, agent: Caller) => Promise<Bundle>;

export interface Story {
  agent: Caller;
  proposal: Proposal;
  turns?: Turn[];
}

export const approvedBy =
  (person: Caller, reason?: string): Turn =>
  (runtime, { id, binding }) =>
    must(decideAction(runtime, person, id, { decision: "approve", binding, reason }));

export const rejectedBy =
  (person: Caller, reason: string): Turn =>
  (runtime, { id, binding }) =>
    must(decideAction(runtime, person, id, { decision: "reject", binding, reason }));

export const revokedBy =
  (person: Caller, reason: string): Turn =>
  (runtime, { id }) =>
    must(revokeAction(runtime, person, id, { reason }));

export const editedBy =
  (person: Caller, changes: JsonObject, reason: string): Turn =>
  (runtime, { id, binding, proposed_action: { payload } }) =>
    must(reviseAction(runtime, person, id, { binding, payload: { ...payload, ...changes }, reason }));

export const cancelled =
  (reason: string): Turn =>
  (runtime, { id }, agent) =>
    must(cancelAction(runtime, agent, id, { reason }));

export const run =
  (outcome: Omit<ReportOutcome, "attempt">): Turn =>
  async (runtime, { id, proposed_action: { operation, target, payload } }, agent) => {
    const attempt = newSecret();
    await must(startAction(runtime, agent, id, { attempt, operation, target, payload }));
    return must(reportOutcome(runtime, agent, id, { attempt, ...outcome }));
  };

export const sourceMoves =
  (observer: Caller, source: SampleSource): Turn =>
  async (runtime, { id }, agent) => {
    await publishAs(runtime, observer, source);
    return must(getAction(runtime, agent, id));
  };

export const judgedBy =
  (observer: Caller, verdict: Pick<GiveVerdict, "check" | "status" | "reason">): Turn =>
  (runtime, { id, binding, updated_at }) =>
    must(giveVerdict(runtime, observer, id, { ...verdict, binding, observed_at: updated_at }));

export const observedBy =
  (observer: Caller, seen: Pick<RecordObservation, "effect" | "provider_ref" | "payload">): Turn =>
  async (runtime, { id, proposed_action: { operation, target } }, agent) => {
    const about = { event_id: randomHex(8), action_id: id, operation, target, external: false };
    await must(recordObservation(runtime, observer, { ...about, ...seen }));
    return must(getAction(runtime, agent, id));
  };

export const resolvedBy =
  (person: Caller, resolution: ResolveAction): Turn =>
  (runtime, { id }) =>
    must(resolveAction(runtime, person, id, resolution));

export async function tell(runtime: Runtime, { agent, proposal, turns = [] }: Story): Promise<void> {
  const request_id = `${proposal.run_id ?? "call"}/${randomHex(3)}`;
  let { bundle } = await must(proposeAction(runtime, agent, { ...proposal, request_id }));
  for (const turn of turns) bundle = await turn(runtime, bundle, agent);
}
