import { PrismaPg } from "@prisma/adapter-pg";
import type pg from "pg";
import type { Logger } from "pino";
import { connectionOptions } from "./connection-options";
import { PrismaClient, type Prisma } from "./prisma/client";
import { watchedPool } from "./watched-pool";

export type Transaction = Prisma.TransactionClient;

export interface Database {
  /** For the write path, whose statements are prepared once per connection. */
  pool: pg.Pool;
  /** For everything else. It shares the pool. */
  prisma: PrismaClient;
}

const POOL_SIZE = 10;

/**
 * Whatever the server's defaults are: fences need a new snapshot for each statement, Prisma's adapter
 * reads times as UTC, and an acknowledged write must be on disk.
 */
const SESSION_SETTINGS = `
  SET default_transaction_isolation = 'read committed';
  SET timezone = 'UTC';
  SET jit = off;
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`;

export function openDatabase(databaseUrl: string, log: Logger): Database {
  const config: pg.PoolConfig = {
    ...connectionOptions(databaseUrl),
    max: POOL_SIZE,
    idleTimeoutMillis: 60_000,
    // oxlint-disable-next-line typescript/no-misused-promises -- pg-pool awaits it; its types say void
    onConnect: async (client): Promise<void> => {
      // A connection that dies while checked out also fails its query, which is where it is handled.
      client.on("error", () => undefined);
      await client.query(SESSION_SETTINGS);
    },
  };
  const pool = watchedPool(config, log);
  pool.on("error", (error) => {
    log.warn(`An idle database connection was lost: ${error.message}`);
  });
  // Any other format takes a stack trace for every query.
  return { pool, prisma: new PrismaClient({ adapter: new PrismaPg(pool), errorFormat: "minimal" }) };
}

/** The database's clock is the clock. */
export async function databaseNow(db: Transaction): Promise<Date> {
  const [{ now }] = await db.$queryRaw<
    [{ now: Date }]
  >`SELECT date_trunc('milliseconds', clock_timestamp()) AS now`;
  return now;
}
