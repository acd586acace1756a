import type { ActionEvent } from "@/lib/contracts/events";
import type { Page, PageQuery } from "@/lib/contracts/fields";
import { mapResult, type Result } from "@/lib/contracts/result";
import { maskEvent } from "@/lib/domain/action/secrets/mask-history";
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
  const read = await catchUpAction(runtime, caller, id);
  const stored = await readEvents<ActionEvent>(runtime, id, read, page);
  if (!read.ok) return stored;
  return mapResult(stored, (events) => ({
    ...events,
    items: events.items.map((event) => maskEvent(read.value.action, event)),
  }));
}
