import type { DecideAction } from "@/lib/contracts/action-commands";
import type { Bundle } from "@/lib/contracts/bundle";
import type { Result } from "@/lib/contracts/result";
import type { Caller } from "../access/caller";
import { confirmWith } from "../passkeys/confirm-decision";
import type { Runtime } from "../runtime/runtime";
import { stepAction, toBundle } from "./change-action";

export function decideAction(
  runtime: Runtime,
  caller: Caller,
  id: string,
  input: DecideAction,
): Promise<Result<Bundle>> {
  return stepAction(runtime, caller, {
    id,
    permission: "action.decide",
    order: { type: "decide", input },
    confirm: confirmWith(runtime, input.passkey, { ...input, decision: "approve" }),
  }).then(toBundle);
}
