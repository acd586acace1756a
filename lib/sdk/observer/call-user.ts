import { limitTime } from "../timers";
import type { WorkContext } from "./observer-types";

/** Rejects on the time-out or the signal even if the user's function ignores both, and drops its late answer. */
export async function callUser<Value>(
  call: (context: WorkContext) => Value | PromiseLike<Value>,
  timeoutMs: number,
  stopping: AbortSignal,
): Promise<Value> {
  stopping.throwIfAborted();
  const { signal, ...limit } = limitTime(timeoutMs, stopping);
  const aborted = new Promise((resolve) => signal.addEventListener("abort", resolve)).then((): never => {
    throw signal.reason;
  });
  try {
    const answer = await Promise.race([call({ signal }), aborted]);
    // A function that stops early on the signal may return only what it had by then.
    signal.throwIfAborted();
    return answer;
  } finally {
    limit.release();
  }
}
