import type { ActionEvent } from "@/lib/contracts/events";
import type { Page, PageQuery } from "@/lib/contracts/fields";
import type { Result } from "@/lib/contracts/result";
import type { Caller } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { readEvents } from "../store/read-history";
import { catchUpAction } from "./get-action";

export async function listEvents(
  runtime: Runtime,
  caller: Caller,
  id: string,
  page: PageQuery,
): Promise<Result<Page<ActionEvent>>> {
  const action = await catchUpAction(runtime, caller, id);
  return action.ok ? readEvents(runtime, id, page) : action;
}
