import type { Bundle } from "@/lib/contracts/bundle";
import type { Result } from "@/lib/contracts/result";
import { nextStep } from "@/lib/domain/action/views/next-step";
import type { Caller } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { awaitCase, type Wait } from "../store/await-case";
import { changeAction, toBundle, type Changed } from "./change-action";

export function catchUpAction(runtime: Runtime, caller: Caller, id: string): Promise<Result<Changed>> {
  return changeAction(runtime, caller, { id, permission: "action.read" });
}

export function getAction(runtime: Runtime, caller: Caller, id: string): Promise<Result<Bundle>> {
  return catchUpAction(runtime, caller, id).then(toBundle);
}

/** Answers as soon as the next step is not to wait. A wait that runs out changes nothing. */
export function awaitAction(
  runtime: Runtime,
  caller: Caller,
  id: string,
  wait: Wait,
): Promise<Result<Bundle>> {
  return awaitCase(runtime, id, wait, async (isOver) => {
    const read = await catchUpAction(runtime, caller, id);
    const waits = read.ok && nextStep(read.value.action, read.value.halt).step === "wait";
    return waits && !isOver() ? read.value.mark : toBundle(read);
  });
}
