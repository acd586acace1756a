import type { Bundle } from "@/lib/contracts/bundle";
import type { Result } from "@/lib/contracts/result";
import { nextStep } from "@/lib/domain/action/views/next-step";
import type { Caller } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import type { CaseMark } from "../store/find-changed-cases";
import { changeAction, toBundle, type Changed } from "./change-action";

export function catchUpAction(runtime: Runtime, caller: Caller, id: string): Promise<Result<Changed>> {
  return changeAction(runtime, caller, { id, permission: "action.read" });
}

export function getAction(runtime: Runtime, caller: Caller, id: string): Promise<Result<Bundle>> {
  return catchUpAction(runtime, caller, id).then(toBundle);
}

/** Answers as soon as the next step is not to wait. A wait that runs out changes nothing. */
export async function awaitAction(
  runtime: Runtime,
  caller: Caller,
  id: string,
  { waitMs, signal }: { waitMs: number; signal: AbortSignal },
): Promise<Result<Bundle>> {
  const deadline = performance.now() + waitMs;

  // Gives only the mark while the wait goes on, so that a waiter does not keep the payload in memory.
  async function look(): Promise<Result<Bundle> | CaseMark> {
    const read = await catchUpAction(runtime, caller, id);
    const over = performance.now() >= deadline || signal.aborted || runtime.wakeups.isReleased();
    const waits = read.ok && nextStep(read.value.action, read.value.halt).step === "wait";
    return waits && !over ? read.value.mark : toBundle(read);
  }

  const watch = runtime.wakeups.watch(id);
  try {
    for (;;) {
      const seen = await look();
      if ("ok" in seen) return seen;
      await watch.changeFrom(seen, Math.ceil(deadline - performance.now()) + 1, signal);
    }
  } finally {
    watch.stop();
  }
}
