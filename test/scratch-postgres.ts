import { randomBytes } from "node:crypto";
import { startPrivatePostgres } from "@/lib/server/runtime/postgres/private-postgres";
import { withConnection } from "@/lib/server/runtime/with-connection";
import { createTempFolder, type TempFolder } from "./temp-folder";

export interface ScratchPostgres {
  url: string;
  remove: () => Promise<void>;
}

/** A private cluster that is thrown away afterwards, and so need not wait for the disk. */
export async function startScratchPostgres(given?: TempFolder): Promise<ScratchPostgres> {
  const folder = given ?? (await createTempFolder());
  const postgres = await startPrivatePostgres({
    dataDir: folder.path,
    postgresBin: process.env.OBLIGO_POSTGRES_BIN,
  });
  await withConnection(postgres.url, async (client) => {
    // Autovacuum would visit each of hundreds of finished databases every minute.
    for (const setting of ["fsync", "full_page_writes", "autovacuum"]) {
      await client.query(`ALTER SYSTEM SET ${setting} = off`);
    }
    await client.query("SELECT pg_reload_conf()");
  });
  return { url: postgres.url, remove: () => postgres.stop().finally(folder.remove) };
}

/** Creates a database beside the one at `clusterUrl`, with options of CREATE DATABASE, and returns its URL. */
export async function createDatabase(clusterUrl: string, options = ""): Promise<string> {
  const name = `test_${randomBytes(6).toString("hex")}`;
  await withConnection(clusterUrl, (client) => client.query(`CREATE DATABASE ${name} ${options}`));
  const url = new URL(clusterUrl);
  url.pathname = name;
  return url.href;
}
