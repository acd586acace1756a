import type { NotificationDelivery } from "@/lib/contracts/notification-delivery";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import type { Member } from "../../access/caller";
import type { Runtime } from "../../runtime/runtime";
import { databaseNow } from "../../store/database";
import { newId } from "../../store/ids";
import { findChannel } from "./list-channels";
import { showDelivery } from "./list-deliveries";

export async function sendTest(
  { prisma }: Runtime,
  member: Member,
  channelId: string,
): Promise<Result<NotificationDelivery>> {
  const channel = await findChannel(prisma, member, channelId);
  if (!channel.ok) return channel;
  const recipient = channel.value.kind === "email" ? member.party.id : "";
  const test = { channelId, recipient, topic: "test", status: "pending" };
  if (await prisma.notificationDelivery.findFirst({ where: test }))
    return refuse("conflict", "A test message is already on its way to this channel.");

  const [id, now] = [newId("msg"), await databaseNow(prisma)];
  const row = await prisma.notificationDelivery.create({
    data: {
      ...test,
      id,
      accountId: member.account,
      about: id,
      since: now,
      stage: "first",
      routeId: "",
      createdAt: now,
      dueAt: now,
    },
  });
  return ok(showDelivery(row, [member.party]));
}
