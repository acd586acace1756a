import type { CancelAction } from "@/lib/contracts/action-commands";
import type { Bundle } from "@/lib/contracts/bundle";
import type { Result } from "@/lib/contracts/result";
import type { Caller } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { changeAction, toBundle } from "./change-action";

export function cancelAction(
  runtime: Runtime,
  caller: Caller,
  id: string,
  input: CancelAction,
): Promise<Result<Bundle>> {
  return changeAction(runtime, caller, {
    id,
    permission: "action.run",
    order: { type: "cancel", input },
  }).then(toBundle);
}
