import type { WaiveObligation } from "@/lib/contracts/action-commands";
import type { Bundle } from "@/lib/contracts/bundle";
import type { Result } from "@/lib/contracts/result";
import type { Caller } from "../access/caller";
import { changeAction, toBundle } from "./change-action";
import type { Runtime } from "../runtime/runtime";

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
  }).then(toBundle);
}
