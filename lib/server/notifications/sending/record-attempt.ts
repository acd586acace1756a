import { NOTIFICATION_LIMITS } from "@/lib/contracts/notification-limits";
import type { Runtime } from "../../runtime/runtime";
import type { NotificationChannel } from "../../store/prisma/client";
import type { Attempt } from "./attempt";

/** Settles a message's deliveries or plans their retry, and notes how their channel is faring. */
export async function recordAttempt(
  { prisma, log }: Runtime,
  channel: NotificationChannel,
  ids: string[],
  { delivered, detail }: Attempt,
): Promise<void> {
  const retryMs = [...NOTIFICATION_LIMITS.retryMs];
  await prisma.$executeRaw`
    UPDATE notification_deliveries SET attempts = attempts + 1, detail = ${detail},
      status = CASE WHEN ${delivered}::boolean THEN 'delivered'
        WHEN topic = 'test' OR attempts >= ${retryMs.length}::int THEN 'failed' ELSE 'pending' END,
      due_at = now() + coalesce((${retryMs}::int[])[attempts + 1], 0) * interval '1 millisecond'
    WHERE id = ANY (${ids}::text[])`;
  await (delivered
    ? prisma.$executeRaw`
        UPDATE notification_channels SET delivered_at = now(), failing_since = NULL, failure = NULL WHERE id = ${channel.id}`
    : prisma.$executeRaw`
        UPDATE notification_channels SET failing_since = coalesce(failing_since, now()), failure = ${detail}
        WHERE id = ${channel.id}`);
  if (!delivered && channel.failingSince === null)
    log.warn(
      { account: channel.accountId, channel: channel.id, name: channel.name },
      `A notification channel is failing. ${detail}`,
    );
}
