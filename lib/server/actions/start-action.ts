import type { StartAction } from "@/lib/contracts/action-commands";
import type { StartedBundle } from "@/lib/contracts/bundle";
import { mapResult, type Result } from "@/lib/contracts/result";
import { showUnmaskedBundle } from "@/lib/domain/action/views/show-bundle";
import type { Caller } from "../access/caller";
import { signPermit } from "../permits/sign-permit";
import type { Runtime } from "../runtime/runtime";
import { stepAction } from "./change-action";

export async function startAction(
  runtime: Runtime,
  caller: Caller,
  id: string,
  input: StartAction,
): Promise<Result<StartedBundle>> {
  const started = await stepAction(runtime, caller, {
    id,
    permission: "action.run",
    order: { type: "start", input },
  });
  return mapResult(started, ({ action, halt, replayed }) => ({
    ...showUnmaskedBundle(action, halt),
    permit: signPermit(runtime.permitKey, action),
    replayed,
  }));
}
