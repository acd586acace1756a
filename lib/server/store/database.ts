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
  /** For everything else. It has a pool of its own, so that no agent queues behind the consoles' lists. */
  prisma: PrismaClient;
  /** Both of those pools. */
  pools: pg.Pool[];
}

const POOL_SIZE = 8;

/**
 * Whatever the server's defaults are: fences need a new snapshot for each statement, Prisma's adapter
 * reads times as UTC, and an acknowledged write must be on disk.
 */
const SESSION_SETTINGS = `
  SET default_transaction_isolation = 'read committed';
  SET timezone = 'UTC';
  SET jit = off;
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`;

function openPool(databaseUrl: string, log: Logger): pg.Pool {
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
  return pool;
}

export function openDatabase(databaseUrl: string, log: Logger): Database {
  const [pool, prismaPool] = [openPool(databaseUrl, log), openPool(databaseUrl, log)];
  // Any other format takes a stack trace for every query.
  const prisma = new PrismaClient({ adapter: new PrismaPg(prismaPool), errorFormat: "minimal" });
  return { pool, prisma, pools: [pool, prismaPool] };
}

export async function closeDatabase({ prisma, pools }: Database): Promise<void> {
  await prisma.$disconnect();
  await Promise.all(pools.map((pool) => pool.end()));
}

/** The database's clock is the clock. */
export async function databaseNow(db: Transaction): Promise<Date> {
  const [{ now }] = await db.$queryRaw<
    [{ now: Date }]
  >`SELECT date_trunc('milliseconds', clock_timestamp()) AS now`;
  return now;
}
