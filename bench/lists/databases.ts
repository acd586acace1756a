import { type PrivatePostgres, startPrivatePostgres } from "@/lib/server/runtime/postgres/private-postgres";
import { withConnection } from "@/lib/server/runtime/with-connection";
import { type ServerProcess, startServerProcess } from "@/test/server-process";
import { signInOverHttp } from "@/test/sign-in";
import { loadClient } from "../load-client";
import { multiply } from "./multiply";
import { plantSeeds, REVIEWER } from "./seed";

/** Only while filling: a fill that is cut short is begun again. */
const WHILE_FILLING = {
  fsync: "off",
  full_page_writes: "off",
  autovacuum: "off",
  wal_level: "minimal",
  max_wal_senders: "0",
  max_wal_size: "8GB",
};

export function databaseUrl(postgres: PrivatePostgres, name: string): string {
  return Object.assign(new URL(postgres.url), { pathname: name }).href;
}

export const databaseOf = (size: number): string => `actions_${size}`;

export function serve(url: string): Promise<ServerProcess> {
  return startServerProcess({
    env: { DATABASE_URL: url, OBLIGO_SECRET: "a-secret-only-for-this-benchmark-0123" },
  });
}

function run(postgres: PrivatePostgres, statements: string[]): Promise<void> {
  return withConnection(postgres.url, async (db) => {
    for (const statement of statements) await db.query(statement);
  });
}

/** Only ever read by key, and most of the data. Vacuum would write it all again, and change nothing that is timed. */
const UNVACUUMED = ["case_states", "contents", "case_events"];

/** Leaves no backlog, for the server or for PostgreSQL. */
async function settle(url: string): Promise<void> {
  const server = await serve(url);
  try {
    const call = loadClient(server.url, await signInOverHttp(server.url, REVIEWER));
    const [account] = (await call("GET /me", {})).accounts;
    await call("GET /overview", { account: account?.id });
  } finally {
    await server.stop();
  }
  await withConnection(url, async (db) => {
    for (const table of UNVACUUMED) await db.query(`ALTER TABLE ${table} SET (autovacuum_enabled = off)`);
    const { rows } = await db.query<{ relname: string }>(
      "SELECT relname FROM pg_stat_user_tables WHERE relname <> ALL ($1)",
      [UNVACUUMED],
    );
    await db.query(`VACUUM ANALYZE ${rows.map(({ relname }) => relname).join(", ")}`);
  });
}

async function fill(postgres: PrivatePostgres, sizes: number[]): Promise<void> {
  await run(postgres, ["DROP DATABASE IF EXISTS seed", "CREATE DATABASE seed"]);
  const server = await serve(databaseUrl(postgres, "seed"));
  const seeds = await plantSeeds(server).finally(server.stop);
  for (const size of sizes) {
    const began = performance.now();
    await run(postgres, ["DROP DATABASE IF EXISTS draft", "CREATE DATABASE draft TEMPLATE seed"]);
    await multiply(databaseUrl(postgres, "draft"), seeds, size);
    await settle(databaseUrl(postgres, "draft"));
    await run(postgres, [`ALTER DATABASE draft RENAME TO ${databaseOf(size)}`]);
    console.log(`Filled ${size} actions in ${((performance.now() - began) / 1000).toFixed(0)} s`);
  }
}

/** Starts the folder's PostgreSQL, with its default settings and a database of each size. */
export async function openDatabases(dataDir: string, sizes: number[]): Promise<PrivatePostgres> {
  const start = (): Promise<PrivatePostgres> =>
    startPrivatePostgres({ dataDir, postgresBin: process.env.OBLIGO_POSTGRES_BIN });
  const restart = async (running: PrivatePostgres, settings: string[]): Promise<PrivatePostgres> => {
    await run(running, settings).finally(() => running.stop());
    return start();
  };

  let postgres = await start();
  const { rows } = await withConnection(postgres.url, (db) =>
    db.query<{ datname: string }>("SELECT datname FROM pg_database"),
  );
  const missing = sizes.filter((size) => !rows.some(({ datname }) => datname === databaseOf(size)));
  if (missing.length > 0) {
    const settings = Object.entries(WHILE_FILLING).map(([name, to]) => `ALTER SYSTEM SET ${name} = '${to}'`);
    postgres = await restart(postgres, settings);
    await fill(postgres, missing).catch(async (error: unknown) => {
      await postgres.stop();
      throw error;
    });
  }
  return restart(postgres, ["ALTER SYSTEM RESET ALL"]);
}
