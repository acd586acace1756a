import type { Redeliver } from "@/lib/contracts/notification-delivery";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import { notFound } from "../../access/admit";
import type { Member } from "../../access/caller";
import type { Runtime } from "../../runtime/runtime";
import { databaseNow } from "../../store/database";
import { findChannel } from "./list-channels";

/** Each starts its retries afresh. What people no longer need to hear of is still skipped. */
export async function redeliver(
  { prisma }: Runtime,
  member: Member,
  channelId: string,
  { delivery: id }: Redeliver,
): Promise<Result<{ queued: number }>> {
  const channel = await findChannel(prisma, member, channelId);
  if (!channel.ok) return channel;
  if (id !== undefined) {
    const row = await prisma.notificationDelivery.findFirst({ where: { id, channelId } });
    if (!row) return notFound("delivery");
    if (row.status === "skipped") return refuse("wrong-status", `It was skipped. ${row.detail ?? ""}`);
  }

  const missing = { status: { in: ["pending", "failed"] }, attempts: { gt: 0 }, topic: { not: "test" } };
  const { count } = await prisma.notificationDelivery.updateMany({
    where: { channelId, ...(id === undefined ? missing : { id }) },
    data: { status: "pending", attempts: 0, detail: null, dueAt: await databaseNow(prisma) },
  });
  return ok({ queued: count });
}
