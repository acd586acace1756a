import type { ResolveAction } from "@/lib/contracts/action-commands";
import type { Bundle } from "@/lib/contracts/bundle";
import type { Result } from "@/lib/contracts/result";
import type { Caller } from "../access/caller";
import { changeAction, toBundle } from "../actions/change-action";
import type { Runtime } from "../runtime/runtime";

export function resolveAction(
  runtime: Runtime,
  caller: Caller,
  id: string,
  input: ResolveAction,
): Promise<Result<Bundle>> {
  return changeAction(runtime, caller, {
    id,
    permission: "outcome.resolve",
    order: { type: "resolve", input },
  }).then(toBundle);
}
