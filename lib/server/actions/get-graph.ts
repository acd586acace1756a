import { ActionStatus, type Graph } from "@/lib/contracts/bundle";
import type { Result } from "@/lib/contracts/result";
import type { Caller } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { readGraphAfter } from "../store/read-history";
import { catchUpAction } from "./get-action";

export async function getGraph(
  runtime: Runtime,
  caller: Caller,
  id: string,
  seq: number,
): Promise<Result<Graph>> {
  const read = await catchUpAction(runtime, caller, id);
  if (!read.ok) return read;
  const { action } = read.value;
  return readGraphAfter(runtime, action, seq, {
    status: ActionStatus,
    scope: { account: action.account, action: id },
  });
}
