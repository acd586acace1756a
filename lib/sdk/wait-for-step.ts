import type { Bundle } from "../contracts/bundle";
import { retrying, sendRequest, type RequestOptions } from "./send-request";
import { checkMs, type Settings } from "./settings";
import { countDown, pause } from "./timers";

export const DEFAULT_WAIT_MS = 300_000;
/** Under the idle limit of common proxies. */
export const POLL_MS = 25_000;
export const POLL_GRACE_MS = 5000;
const LEAST_POLL_INTERVAL_MS = 250;

export interface WaitOptions extends Omit<RequestOptions, "retryForMs" | "tryTimeoutMs"> {
  /** Default: 5 minutes. With Infinity, the action's expiry ends the wait. */
  waitMs?: number;
}

export async function waitForStep(settings: Settings, id: string, options: WaitOptions): Promise<Bundle> {
  const { signal } = options;
  const leftMs = countDown(checkMs("waitMs", options.waitMs) ?? DEFAULT_WAIT_MS);

  // Agents that came at once, as after a restart, would otherwise all renew at once for ever after.
  let isStaggered = false;

  // Each try asks for only the time that is left, so that an outage does not push the deadline back.
  async function poll(): Promise<Bundle> {
    const mostMs = Math.min(leftMs(), POLL_MS);
    const pollMs = isStaggered ? mostMs : Math.min(mostMs, Math.round((POLL_MS * (1 + Math.random())) / 2));
    const pollLeftMs = countDown(pollMs);
    isStaggered = false;
    const action = await sendRequest(
      settings,
      "GET /actions/{id}",
      { params: { id }, query: { wait: `${pollMs}ms` } },
      { signal, retryForMs: 0, tryTimeoutMs: mostMs + POLL_GRACE_MS },
    );
    isStaggered = pollLeftMs() === 0;
    return action;
  }

  for (;;) {
    // A server that is stopping answers at once.
    const intervalLeftMs = countDown(LEAST_POLL_INTERVAL_MS);
    const action = await retrying(poll, leftMs, options);
    if (action.next.step !== "wait" || leftMs() === 0) return action;
    await pause(Math.min(intervalLeftMs(), leftMs()), signal);
  }
}
