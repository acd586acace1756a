import { Socket } from "node:net";
import pg from "pg";
import type { Logger } from "pino";
import { unanswered, watchSockets } from "./watched-sockets";

/** PostgreSQL ends a statement or an idle transaction at its time-out, and says so. This leaves it time to. */
const PAST_TIMEOUT = 1.2;

async function knock(config: pg.ClientConfig, socket: Socket): Promise<void> {
  const client = new pg.Client({ ...config, stream: () => socket });
  client.on("error", () => undefined);
  await client.connect();
  await client.end();
}

/** For a connection that is lost while others work, as after a failover. */
function cutWhenOverdue(pool: pg.Pool, overdueMs: number): void {
  const lent = new WeakSet<pg.PoolClient>();
  pool.on("acquire", (client) => lent.add(client));
  pool.on("release", (_error, client) => lent.delete(client));
  pool.on("connect", (client) => {
    const socket = client instanceof pg.Client ? client.connection.stream : undefined;
    if (!(socket instanceof Socket)) return;
    socket.setTimeout(overdueMs).on("timeout", () => lent.has(client) && socket.destroy(unanswered()));
  });
}

/** A pool whose queries fail when the database falls silent. A client that is made with its `options` is watched too. */
export function watchedPool(config: pg.PoolConfig, log: Logger): pg.Pool {
  const pool: pg.Pool = new pg.Pool({
    ...config,
    stream: watchSockets({
      isExpecting: () => pool.totalCount > pool.idleCount,
      isOver: () => pool.ended,
      knock: (socket) => knock(config, socket),
      onGivingUp: () => log.warn("The database has stopped answering. Requests are refused until it does"),
    }),
  });
  if (config.statement_timeout) cutWhenOverdue(pool, config.statement_timeout * PAST_TIMEOUT);
  return pool;
}
