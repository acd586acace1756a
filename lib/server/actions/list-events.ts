import { z } from "zod";
import type { ActionEvent } from "@/lib/contracts/events";
import type { Page, PageQuery } from "@/lib/contracts/fields";
import { ok, type Result } from "@/lib/contracts/result";
import type { Caller } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { readCursor, toPage } from "../store/pages";
import { readEvent } from "../store/stored-action";
import { catchUpAction } from "./get-action";

export async function listEvents(
  runtime: Runtime,
  caller: Caller,
  id: string,
  { limit, cursor }: PageQuery,
): Promise<Result<Page<ActionEvent>>> {
  const action = await catchUpAction(runtime, caller, id);
  if (!action.ok) return action;
  const after = readCursor(z.int32().max(1e9), cursor);
  if (!after.ok) return after;

  // An action's events are numbered without gaps, so a page is a range.
  const from = after.value ?? 0;
  const where = { caseId: id, seq: { gt: from, lte: from + limit + 1 } };
  const events = await runtime.prisma.caseEvent.findMany({ where, orderBy: { seq: "asc" } });
  const notes = await runtime.prisma.content.findMany({ where: { ...where, part: "note" } });
  return ok(
    toPage(events, limit, {
      key: ({ seq }) => seq,
      item: (event) => readEvent(event, notes.find(({ seq }) => seq === event.seq)?.body),
    }),
  );
}
