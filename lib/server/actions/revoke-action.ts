import type { RevokeAction } from "@/lib/contracts/action-commands";
import type { Bundle } from "@/lib/contracts/bundle";
import type { Result } from "@/lib/contracts/result";
import type { Caller } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { changeAction, toBundle } from "./change-action";

export function revokeAction(
  runtime: Runtime,
  caller: Caller,
  id: string,
  input: RevokeAction,
): Promise<Result<Bundle>> {
  return changeAction(runtime, caller, {
    id,
    permission: "action.revoke",
    order: { type: "revoke", input },
  }).then(toBundle);
}
