import { setTimeout as sleep } from "node:timers/promises";
import { now } from "./ledger";

/** Only ends a hang. It is long because a busy machine is no reason to fail. */
export const PATIENCE_MS = 180_000;

/** Asks again until the answer is true or the time is up, and says which. */
export async function cameTrue(holds: () => boolean | Promise<boolean>, withinMs: number): Promise<boolean> {
  const deadline = now() + withinMs;
  while (!(await holds())) {
    if (now() > deadline) return false;
    await sleep(50);
  }
  return true;
}

export async function waitUntil(what: string, holds: () => boolean | Promise<boolean>): Promise<void> {
  if (!(await cameTrue(holds, PATIENCE_MS))) throw new Error(`Gave up waiting until ${what}.`);
}
