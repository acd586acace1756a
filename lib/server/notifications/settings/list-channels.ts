import { LIMITS } from "@/lib/contracts/limits";
import { ChannelKind, type Channel, type Channels } from "@/lib/contracts/notification-channel";
import { ok, type Result } from "@/lib/contracts/result";
import { notFound } from "../../access/admit";
import type { Member } from "../../access/caller";
import { capped } from "../../queue/count-queue";
import type { Runtime } from "../../runtime/runtime";
import { databaseNow, type Transaction } from "../../store/database";
import type { NotificationChannel } from "../../store/prisma/client";

export async function findChannel(
  db: Transaction,
  { account }: Member,
  id: string,
): Promise<Result<NotificationChannel>> {
  const row = await db.notificationChannel.findFirst({ where: { id, accountId: account } });
  return row ? ok(row) : notFound("channel");
}

export async function showChannel(db: Transaction, row: NotificationChannel, now: Date): Promise<Channel> {
  const { id, name, host, failingSince, oldSecretUntil } = row;
  const count = (status: string): Promise<number> =>
    db.notificationDelivery.count({
      where: { channelId: id, status, topic: { not: "test" } },
      take: LIMITS.count + 1,
    });
  return {
    id,
    kind: ChannelKind.parse(row.kind),
    name,
    host,
    created_at: row.createdAt.toISOString(),
    delivered_at: row.deliveredAt?.toISOString() ?? null,
    failing: failingSince && { since: failingSince.toISOString(), detail: row.failure ?? "" },
    pending: capped(await count("pending")),
    failed: capped(await count("failed")),
    old_secret_until: oldSecretUntil && oldSecretUntil > now ? oldSecretUntil.toISOString() : null,
  };
}

export async function listChannels({ prisma, settings }: Runtime, member: Member): Promise<Result<Channels>> {
  const now = await databaseNow(prisma);
  const rows = await prisma.notificationChannel.findMany({
    where: { accountId: member.account },
    orderBy: { id: "asc" },
  });
  const items: Channel[] = [];
  for (const row of rows) items.push(await showChannel(prisma, row, now));
  return ok({ items, can_email: settings.outbound.mail !== undefined });
}
