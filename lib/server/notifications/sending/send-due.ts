import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { withLease, type Jobs } from "../../computation/lease";
import type { Runtime } from "../../runtime/runtime";
import { isOutage } from "../../store/is-outage";
import { Prisma } from "../../store/prisma/client";
import { takeTurn } from "./take-turn";

export const LOOK_EVERY_MS = 500;
const AFTER_ERROR_MS = 5000;
const CHANNELS_AT_ONCE = 100;

const CHANNELS: Jobs = {
  table: Prisma.raw("notification_channels"),
  id: Prisma.raw("id"),
  waiting: Prisma.sql`EXISTS (
    SELECT FROM notification_deliveries d
    WHERE d.channel_id = notification_channels.id AND d.status = 'pending' AND d.due_at <= now())`,
};

/** Those that are failing come last, should there be more than can be served at once. */
async function dueChannels({ pool }: Runtime): Promise<string[]> {
  const { rows } = await pool.query<{ id: string }>({
    name: "due-channels",
    text: `SELECT id FROM notification_channels WHERE ${CHANNELS.waiting.text} AND coalesce(lease_until <= now(), true)
      ORDER BY failing_since DESC NULLS FIRST LIMIT ${CHANNELS_AT_ONCE}`,
  });
  return rows.map(({ id }) => id);
}

async function serve(runtime: Runtime, channel: string, stopping: AbortSignal): Promise<void> {
  try {
    // A channel is never done, so its lease is always given back.
    await withLease(runtime, CHANNELS, channel, () => takeTurn(runtime, channel, stopping).then(() => false));
  } catch (error) {
    if (!isOutage(error))
      runtime.log.error({ err: error, channel }, "Sending failed, and will be tried again");
    await sleep(AFTER_ERROR_MS, undefined, { signal: stopping }).catch(() => undefined);
  }
}

/**
 * Serves channels side by side until none has anything due, and keeps looking for others meanwhile, so that a
 * receiver which does not answer holds up only its own messages.
 */
export async function sendDue(runtime: Runtime, stopping: AbortSignal): Promise<void> {
  // Each message under way listens for it.
  setMaxListeners(0, stopping);
  const serving = new Map<string, Promise<unknown>>();
  try {
    while (!stopping.aborted) {
      for (const channel of await dueChannels(runtime)) {
        if (serving.has(channel) || serving.size >= CHANNELS_AT_ONCE) continue;
        serving.set(
          channel,
          serve(runtime, channel, stopping).finally(() => serving.delete(channel)),
        );
      }
      if (serving.size === 0) return;
      await Promise.race([...serving.values(), sleep(LOOK_EVERY_MS, undefined, { ref: false })]);
    }
  } finally {
    await Promise.all(serving.values());
  }
}
