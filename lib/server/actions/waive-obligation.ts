import type { WaiveObligation } from "@/lib/contracts/action-commands";
import type { Bundle } from "@/lib/contracts/bundle";
import type { Result } from "@/lib/contracts/result";
import type { Caller } from "../access/caller";
import { confirmWith } from "../passkeys/confirm-decision";
import type { Runtime } from "../runtime/runtime";
import { changeAction, toBundle } from "./change-action";

export function waiveObligation(
  runtime: Runtime,
  caller: Caller,
  id: string,
  input: WaiveObligation,
): Promise<Result<Bundle>> {
  return changeAction(runtime, caller, {
    id,
    permission: "action.decide",
    order: { type: "waive", input },
    confirm: confirmWith(runtime, input.passkey, { ...input, decision: "waive" }),
  }).then(toBundle);
}
