import type { ProposeAction } from "../contracts/action-commands";
import type { Bundle } from "../contracts/bundle";
import { isJsonObject, type JsonObject } from "../contracts/json";
import { createClient } from "./client";
import { ObligoError } from "./errors";
import { assertExactJson, comparableText } from "./exact-json";
import type { CallOptions, EffectFunction, Guarded, GuardOptions } from "./guard-types";
import { describeOutcome, reportOutcome } from "./report-outcome";
import { runEffect } from "./run-effect";
import { checkMs } from "./settings";
import { startWhenAuthorized } from "./start-when-authorized";
import { countDown } from "./timers";
import { resultOfError } from "./unstarted-results";
import { DEFAULT_WAIT_MS } from "./wait-for-step";

/**
 * Wraps a function so that each call proposes an action, waits until it is authorized, starts it, runs the
 * approved payload and reports the outcome. A call rejects only for wrong settings, and then has run nothing.
 */
export function guard<Payload extends object = JsonObject, Value = unknown>(
  operation: string,
  fn: EffectFunction<Payload, Value>,
  options: GuardOptions<Value> = {},
): Guarded<Payload, Value> {
  checkMs("timeoutMs", options.timeoutMs);
  let { client } = options;

  return async (payload, call) => {
    assertRequestId(call);
    client ??= createClient();
    const { signal, onWaiting = options.onWaiting } = call;
    const leftMs = countDown(checkMs("waitMs", call.waitMs ?? options.waitMs) ?? DEFAULT_WAIT_MS);

    let proposal: ProposeAction;
    let proposed: Bundle;
    try {
      proposal = toProposal(operation, payload, call);
      proposed = await client.propose(proposal, { signal });
    } catch (error) {
      return resultOfError(error, null, signal);
    }

    const start = await startWhenAuthorized(client, proposed, { leftMs, signal, onWaiting });
    if (start.status !== "started" && start.status !== "lost") return start;
    const edited = wasEdited(proposal, start.action);
    if (start.status === "lost") {
      const outcome = { status: "failed", error: start.error } as const;
      return { ...outcome, action: start.action, edited, reported: true, message: describeOutcome(outcome) };
    }

    // Only the operation's schema can make an edited payload keep its type.
    const approved = structuredClone(start.action.proposed_action.payload) as Payload;
    const { permit, replayed: _, ...action } = start.action;
    const run = await runEffect(action, permit, (context) => fn(approved, context), { ...options, signal });

    const reporting = { client, action, attempt: start.attempt, edited, providerRef: options.providerRef };
    const result = await reportOutcome(run.outcome, reporting);
    if (result.status !== "unknown" || !run.late) return result;
    return { ...result, late: run.late.then((outcome) => reportOutcome(outcome, reporting)) };
  };
}

/** A default would be random, and a retried call would then run twice. */
function assertRequestId(call: Partial<CallOptions> | undefined): void {
  if (call?.requestId !== undefined) return;
  throw new ObligoError(
    "bad-settings",
    "Pass { requestId } after the payload: an id that a retry would repeat.",
  );
}

function toProposal(operation: string, payload: object, call: CallOptions): ProposeAction {
  if (!isJsonObject(payload)) throw new ObligoError("invalid-request", "payload: must be an object");
  assertExactJson(payload, ["payload"]);
  return {
    request_id: call.requestId,
    // Copied, because the caller may change its object during the wait.
    proposed_action: {
      operation,
      target: call.target,
      payload: JSON.parse(JSON.stringify(payload)) as JsonObject,
    },
    input_refs: call.inputRefs,
    narrative: call.narrative,
    run_id: call.runId,
  };
}

function wasEdited({ proposed_action: sent }: ProposeAction, { proposed_action: approved }: Bundle): boolean {
  if (!approved.target_derived && approved.target !== (sent.target ?? "")) return true;
  return comparableText(approved.payload) !== comparableText(sent.payload ?? {});
}
