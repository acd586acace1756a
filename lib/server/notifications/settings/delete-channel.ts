import { ok, refuse, type Result } from "@/lib/contracts/result";
import { counted } from "@/lib/domain/text/phrases";
import type { Member } from "../../access/caller";
import type { Runtime } from "../../runtime/runtime";
import { changeAccount } from "../../store/change-account";
import { readRoute } from "../stored-route";
import { namedChannel } from "./channel-fields";
import { findChannel } from "./list-channels";

export function deleteChannel(runtime: Runtime, member: Member, id: string): Promise<Result<{ id: string }>> {
  return changeAccount(runtime, member, async ({ tx, record }) => {
    const found = await findChannel(tx, member, id);
    if (!found.ok) return found;
    const routes = await tx.notificationRoute.findMany({ where: { accountId: member.account } });
    const using = routes
      .map(readRoute)
      .filter(({ channel, escalate }) => channel === id || escalate?.channel === id);
    if (using.length > 0)
      return refuse(
        "conflict",
        `This channel is used by ${counted(using.length, "route")}, which must be changed or deleted first.`,
      );

    await tx.notificationChannel.delete({ where: { id } });
    await record({ type: "channel.deleted", ...namedChannel(found.value) });
    return ok({ id });
  });
}
