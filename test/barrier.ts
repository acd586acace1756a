import { vi } from "vitest";
import { withConnection } from "@/lib/server/runtime/with-connection";

interface Barrier {
  databaseUrl: string;
  account: string;
  fence: string;
  /** Runs while all the requests are held. */
  meanwhile?: () => Promise<unknown>;
}

const WAITING = `
  SELECT count(*)::int AS waiting FROM pg_locks
  WHERE locktype = 'advisory' AND NOT granted
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;

/**
 * Holds a fence while each request in turn loads its state and queues for a lock, then lets them through
 * in that order. So every request has read the state as it was before any of them wrote.
 */
export function inOrderBehindFence<Reply>(barrier: Barrier, ...requests: (() => Promise<Reply>)[]) {
  return withConnection(barrier.databaseUrl, async (client) => {
    await client.query("SELECT pg_advisory_lock(fence_lock_key($1, $2))", [barrier.account, barrier.fence]);
    const replies: Promise<Reply>[] = [];
    for (const request of requests) {
      replies.push(request());
      await vi.waitUntil(async () => (await client.query(WAITING)).rows[0].waiting >= replies.length, {
        timeout: 20_000,
        interval: 5,
      });
    }
    await barrier.meanwhile?.();
    await client.query("SELECT pg_advisory_unlock_all()");
    return Promise.all(replies);
  });
}
