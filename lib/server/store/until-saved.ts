import { setTimeout as sleep } from "node:timers/promises";
import { refuse, type Result } from "@/lib/contracts/result";

export const STALE = Symbol("stale");

const MAX_TRIES = 24;
const EAGER_TRIES = 3;
const BACK_OFF_MS = 4;

/** Runs load, transition and save again while the save finds that what was loaded has gone stale. */
export async function untilSaved<Value>(
  attempt: () => Promise<Result<Value> | typeof STALE>,
): Promise<Result<Value>> {
  for (let tries = 1; tries <= MAX_TRIES; tries++) {
    const result = await attempt();
    if (result !== STALE) return result;
    if (tries >= EAGER_TRIES) await sleep(Math.random() * tries * BACK_OFF_MS);
  }
  return refuse(
    "unavailable",
    "Too much is changing at once. Nothing was done; send the same request again.",
  );
}
