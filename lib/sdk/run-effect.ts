import type { Bundle } from "../contracts/bundle";
import { CertainFailure } from "./errors";
import type { EffectContext } from "./guard-types";
import { limitTime } from "./timers";

export type Outcome<Value> =
  | { status: "completed"; value: Value }
  | { status: "failed"; error: unknown }
  | { status: "unknown"; error: unknown };

export interface EffectRun<Value> {
  outcome: Outcome<Value>;
  /** After a time-out, how the function settles in the end. */
  late?: Promise<Outcome<Value>>;
}

interface RunOptions {
  timeoutMs?: number;
  signal?: AbortSignal;
  isCertainFailure?: (error: unknown) => boolean;
}

/** Runs the work of a started action once, and says what is known of its effect. It never rejects. */
export async function runEffect<Value>(
  action: Bundle,
  permit: string,
  work: (context: EffectContext) => Value | PromiseLike<Value>,
  options: RunOptions,
): Promise<EffectRun<Value>> {
  if (options.signal?.aborted) return { outcome: { status: "failed", error: options.signal.reason } };

  const limit = limitTime(options.timeoutMs ?? settleWithinMs(action), options.signal);
  const { target } = action.proposed_action;

  const settle = async (): Promise<Outcome<Value>> => {
    try {
      const context = { idempotencyKey: action.id, permit, target, signal: limit.signal, action };
      return { status: "completed", value: await work(context) };
    } catch (error) {
      return { status: isCertain(error, options) ? "failed" : "unknown", error };
    }
  };
  const settled = settle();

  try {
    return await Promise.race<EffectRun<Value>>([
      limit.passed.then((error) => ({ outcome: { status: "unknown", error }, late: settled })),
      settled.then((outcome) => ({ outcome })),
    ]);
  } finally {
    limit.release();
  }
}

/** Both times are the server's, so this machine's clock does not matter. */
function settleWithinMs({ execution: { started_at, settle_by } }: Bundle): number {
  return started_at && settle_by ? Date.parse(settle_by) - Date.parse(started_at) : Infinity;
}

function isCertain(error: unknown, { isCertainFailure }: RunOptions): boolean {
  try {
    // An async classifier returns a promise, which is truthy whatever it resolves to.
    const verdict: unknown = error instanceof CertainFailure || isCertainFailure?.(error);
    return verdict === true;
  } catch {
    return false;
  }
}
