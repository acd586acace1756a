import { ok, type Result } from "@/lib/contracts/result";
import { notFound } from "../../access/admit";
import type { Member } from "../../access/caller";
import type { Runtime } from "../../runtime/runtime";
import { changeAccount } from "../../store/change-account";
import { readRoute } from "../stored-route";

export function deleteRoute(runtime: Runtime, member: Member, id: string): Promise<Result<{ id: string }>> {
  return changeAccount(runtime, member, async ({ tx, record }) => {
    const row = await tx.notificationRoute.findFirst({ where: { id, accountId: member.account } });
    if (!row) return notFound("route");
    // Its reminders and escalations are dropped as they fall due.
    await tx.notificationRoute.delete({ where: { id } });
    await record({ type: "route.deleted", route: id, document: readRoute(row) });
    return ok({ id });
  });
}
