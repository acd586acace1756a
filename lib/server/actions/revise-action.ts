import type { ReviseAction } from "@/lib/contracts/action-commands";
import type { Bundle } from "@/lib/contracts/bundle";
import type { Result } from "@/lib/contracts/result";
import type { Caller } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { changeAction, toBundle } from "./change-action";

export function reviseAction(
  runtime: Runtime,
  caller: Caller,
  id: string,
  input: ReviseAction,
): Promise<Result<Bundle>> {
  return changeAction(runtime, caller, {
    id,
    permission: "action.revise",
    order: { type: "revise", input },
  }).then(toBundle);
}

/** Lets a reviewer see, before it is too late, that an edit would get the action denied. */
export function previewRevision(
  runtime: Runtime,
  caller: Caller,
  id: string,
  input: ReviseAction,
): Promise<Result<Bundle>> {
  const order = { type: "revise", input } as const;
  return changeAction(runtime, caller, { id, permission: "action.revise", order, rehearsal: true }).then(
    toBundle,
  );
}
