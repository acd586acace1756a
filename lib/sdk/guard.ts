import type { ProposeAction } from "../contracts/action-commands";
import type { Bundle } from "../contracts/bundle";
import type { JsonObject } from "../contracts/json";
import { carryOn } from "./carry-on";
import { createClient } from "./client";
import { ObligoError } from "./errors";
import { copyPayload } from "./exact-json";
import type { CallOptions, EffectFunction, Guarded, GuardOptions } from "./guard-types";
import { checkMs } from "./settings";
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
    const waitMs = checkMs("waitMs", call.waitMs ?? options.waitMs) ?? DEFAULT_WAIT_MS;
    const leftMs = countDown(waitMs);

    let proposal: ProposeAction;
    let proposed: Bundle;
    try {
      proposal = toProposal(operation, payload, call);
      proposed = await client.propose(proposal, { signal });
    } catch (error) {
      return resultOfError(error, null, signal);
    }

    const guarded = { ...options, client, fn, signal, onWaiting, waitMs };
    return carryOn(guarded, proposed, proposal.proposed_action, leftMs);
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
  return {
    request_id: call.requestId,
    proposed_action: { operation, target: call.target, payload: copyPayload(payload) },
    input_refs: call.inputRefs,
    narrative: call.narrative,
    run_id: call.runId,
  };
}
