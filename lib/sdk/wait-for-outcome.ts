import type { ActionStatus, Bundle } from "../contracts/bundle";
import { sendRequest } from "./send-request";
import { checkMs, type Settings } from "./settings";
import { backOffMs, countDown, pause } from "./timers";
import { DEFAULT_WAIT_MS, type WaitOptions } from "./wait-for-step";

const UNSETTLED: readonly ActionStatus[] = ["needs-review", "authorized", "executing", "unresolved"];

/** The server's long poll ends with the agent's last step, so this one asks again and again. */
export async function waitForOutcome(settings: Settings, id: string, options: WaitOptions): Promise<Bundle> {
  const { waitMs, ...request } = options;
  const leftMs = countDown(checkMs("waitMs", waitMs) ?? DEFAULT_WAIT_MS);
  for (let polls = 0; ; polls++) {
    const retrying = { ...request, retryForMs: leftMs() };
    const action = await sendRequest(settings, "GET /actions/{id}", { params: { id } }, retrying);
    if (!UNSETTLED.includes(action.status) || leftMs() === 0) return action;
    await pause(Math.min(backOffMs(polls / 2), leftMs()), request.signal);
  }
}
