import assert from "node:assert/strict";
import { clusterFiles, readPostmaster } from "@/lib/server/runtime/postgres/cluster-files";
import { startPrivatePostgres } from "@/lib/server/runtime/postgres/private-postgres";
import { withConnection } from "@/lib/server/runtime/with-connection";
import { signalPostgres } from "@/test/signal-postgres";
import { waitUntil } from "../wait-until";

export interface Database {
  url: string;
  /** Gives how many rows the statement returned. */
  run(sql: string): Promise<number>;
  shutDown(): Promise<void>;
  crash(): Promise<void>;
  freeze(): Promise<void>;
  /** Undoes any of those three. */
  bringBack(): Promise<void>;
  stop(): Promise<void>;
}

/** A PostgreSQL of the run's own, with the settings that `obligo serve` gives one. */
export async function startDatabase(dataDir: string): Promise<Database> {
  const postgres = await startPrivatePostgres({ dataDir, postgresBin: process.env.OBLIGO_POSTGRES_BIN });
  const postmaster = async (): Promise<number | undefined> =>
    (await readPostmaster(clusterFiles(dataDir)))?.pid;
  let stopped = false;

  async function running(): Promise<number> {
    const pid = await postmaster();
    assert.ok(pid && !stopped, "PostgreSQL is not running.");
    return pid;
  }

  async function thaw(): Promise<void> {
    const pid = await postmaster();
    if (pid) signalPostgres(pid, "SIGCONT");
  }

  const gone = (): Promise<void> => waitUntil("PostgreSQL has ended", async () => !(await postmaster()));
  let reviving: Promise<unknown> = Promise.resolve();

  return {
    url: postgres.url,
    run: (sql) => withConnection(postgres.url, async (client) => (await client.query(sql)).rowCount ?? 0),
    async shutDown() {
      process.kill(await running(), "SIGINT");
      await gone();
    },
    async crash() {
      signalPostgres(await running(), "SIGKILL");
      await gone();
    },
    freeze: async () => signalPostgres(await running(), "SIGSTOP"),
    async bringBack() {
      await thaw();
      // It does not start while a killed process still holds the old shared memory.
      const revived = async (): Promise<boolean> =>
        stopped ||
        postgres.revive().then(
          () => true,
          () => false,
        );
      await (reviving = waitUntil("PostgreSQL starts", revived));
    },
    async stop() {
      stopped = true;
      await Promise.allSettled([reviving]);
      await thaw();
      await postgres.stop();
    },
  };
}
