import type { CloseIncident, Incident } from "@/lib/contracts/incident";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import type { Caller } from "../access/caller";
import { lockAsMember } from "../access/readmit";
import { erasedOrMissing } from "../erasure/tombstones";
import type { Runtime } from "../runtime/runtime";
import { transact } from "../store/change-account";
import { bumpFence, fenceOf } from "../store/fences";
import { readIncident, writeClosing } from "../store/stored-effects";
import { findIncident } from "./get-incident";

/** The same closing again changes nothing. Another is refused, so that its note does not vanish unnoticed. */
export async function closeIncident(
  runtime: Runtime,
  caller: Caller,
  id: string,
  { note }: CloseIncident,
): Promise<Result<Incident>> {
  const found = await findIncident(runtime, caller, id, "outcome.resolve");
  if (!found.ok) return found;
  const { row, member } = found.value;
  const fence = fenceOf({ kind: "effects", key: row.effectKey });

  return transact(runtime, async (tx) => {
    const held = await lockAsMember(tx, member, fence);
    if (!held.ok) return held;
    const now = held.value;
    const closing = writeClosing({ by: member.party, note });
    const { count } = await tx.incident.updateMany({
      where: { id, closedAt: null },
      data: { closedAt: now, closing },
    });
    if (count > 0) await bumpFence(tx, member.account, fence);
    if (count > 0 && row.caseId !== null) {
      // The action that it held up is no longer as any load in progress saw it.
      await tx.case.updateMany({
        where: { id: row.caseId, status: "needs-review" },
        data: { version: { increment: 1 }, dueAt: now },
      });
    }
    const stored = await tx.incident.findUniqueOrThrow({ where: { id } });
    if (stored.body === "") return erasedOrMissing(tx, member.account, id, "incident");
    const incident = readIncident(stored);
    const { closed } = incident;
    if (!closed || (closed.by.id === member.party.id && closed.note === note)) return ok(incident);
    return refuse("conflict", `${closed.by.name} has closed it already. Add your words as a note instead.`);
  });
}
