import { NOTIFICATION_LIMITS } from "@/lib/contracts/notification-limits";
import type { Runtime } from "../../runtime/runtime";
import { databaseNow } from "../../store/database";
import type { NotificationDelivery } from "../../store/prisma/client";
import type { Attempt } from "./attempt";
import { gatherMessage } from "./gather-message";
import { recordAttempt } from "./record-attempt";
import { sendMessage, type Turn } from "./send-message";

/** Few, since mail servers allow few connections from one sender. */
const MESSAGES_AT_ONCE = 3;

/** The deliveries of each message: one for a webhook, and otherwise all that are due to one receiver. */
async function dueMessages({ prisma }: Runtime, { channel, now }: Turn): Promise<NotificationDelivery[][]> {
  const due = (take: number, recipient?: string): Promise<NotificationDelivery[]> =>
    prisma.notificationDelivery.findMany({
      where: { channelId: channel.id, status: "pending", dueAt: { lte: now }, recipient },
      orderBy: [{ dueAt: "asc" }, { id: "asc" }],
      take,
    });
  const oldest = await due(MESSAGES_AT_ONCE);
  if (channel.kind === "webhook") return oldest.map((row) => [row]);
  const recipients = [...new Set(oldest.map(({ recipient }) => recipient))];
  return Promise.all(recipients.map((recipient) => due(NOTIFICATION_LIMITS.digestItems, recipient)));
}

/** `AbortSignal.any` would leave something on the sweeper's signal for every message ever sent. */
async function inTime(
  stopping: AbortSignal,
  send: (signal: AbortSignal) => Promise<Attempt>,
): Promise<Attempt> {
  const limit = new AbortController();
  const abort = (): void => limit.abort();
  const timer = setTimeout(abort, stopping.aborted ? 0 : NOTIFICATION_LIMITS.attemptMs);
  stopping.addEventListener("abort", abort);
  try {
    return await send(limit.signal);
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener("abort", abort);
  }
}

async function deliver(
  runtime: Runtime,
  turn: Turn,
  rows: NotificationDelivery[],
  stopping: AbortSignal,
): Promise<void> {
  const message = await gatherMessage(runtime, turn, rows);
  if (!message) return;
  const ids = message.parcels.map(({ row }) => row.id);
  // Before it goes, so that whatever is routed meanwhile waits for the next digest.
  await runtime.prisma.notificationDelivery.updateMany({
    where: { id: { in: ids } },
    data: { triedAt: turn.now, digestSize: ids.length },
  });
  const attempt = await inTime(stopping, (signal) => sendMessage(runtime, turn, message, signal));
  // Being cut off by a shutdown is not the receiver's failure. The deliveries stay due.
  if (attempt.delivered || !stopping.aborted) await recordAttempt(runtime, turn.channel, ids, attempt);
}

/** Sends a few of a channel's due messages. The caller holds its lease. */
export async function takeTurn(runtime: Runtime, channelId: string, stopping: AbortSignal): Promise<void> {
  const { prisma, publicUrl } = runtime;
  const channel = await prisma.notificationChannel.findUnique({ where: { id: channelId } });
  if (!channel) return;
  const { id: account, name } = await prisma.account.findUniqueOrThrow({ where: { id: channel.accountId } });
  const turn = { channel, sender: { account, name, publicUrl }, now: await databaseNow(prisma) };

  const sending = (await dueMessages(runtime, turn)).map((rows) => deliver(runtime, turn, rows, stopping));
  // The lease must outlast them all, even if one throws.
  await Promise.allSettled(sending);
  await Promise.all(sending);
}
