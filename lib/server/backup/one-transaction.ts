import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import type { Transaction } from "../store/database";
import { PrismaClient } from "../store/prisma/client";
import { COPY_SETTINGS } from "./catalogue";

/** Prisma always sets a timer, and this is the longest that one can be. */
const NO_LIMIT_MS = 2 ** 31 - 1;

/** One transaction that both `pg` and Prisma speak in, since their pool has only the one connection. */
export async function inOneTransaction<Value>(
  databaseUrl: string,
  work: (client: pg.ClientBase, tx: Transaction) => Promise<Value>,
): Promise<Value> {
  const pool = new pg.Pool({ connectionString: databaseUrl, max: 1, idleTimeoutMillis: 0 });
  // A lost connection also fails the next query, which is where it is reported.
  pool.on("error", () => undefined);
  const prisma = new PrismaClient({ adapter: new PrismaPg(pool) });
  try {
    const client = await pool.connect();
    client.on("error", () => undefined);
    await client.query(`${COPY_SETTINGS}; SET synchronous_commit = on`).finally(() => client.release());
    const options = { maxWait: NO_LIMIT_MS, timeout: NO_LIMIT_MS, isolationLevel: "ReadCommitted" } as const;
    return await prisma.$transaction((tx) => work(client, tx), options);
  } finally {
    await prisma.$disconnect();
    await pool.end();
  }
}
