import { vi } from "vitest";
import { withConnection } from "@/lib/server/runtime/with-connection";

const WAITING = `
  SELECT count(*)::int AS waiting FROM pg_locks
  WHERE NOT granted AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;

/** Lets requests read a table, but holds their writes to it until every one of them is waiting for a lock. */
export function allBeforeAnyWrites<Reply>(
  databaseUrl: string,
  table: string,
  requests: (() => Promise<Reply>)[],
) {
  return withConnection(databaseUrl, async (client) => {
    await client.query(`BEGIN; LOCK TABLE ${table} IN SHARE MODE`);
    const replies = Promise.all(requests.map((request) => request()));
    await vi.waitUntil(async () => (await client.query(WAITING)).rows[0].waiting >= requests.length, {
      timeout: 20_000,
    });
    await client.query("COMMIT");
    return replies;
  });
}
