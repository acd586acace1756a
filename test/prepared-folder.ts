import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { migrate } from "@/lib/server/runtime/migrate";
import { startPrivatePostgres } from "@/lib/server/runtime/postgres/private-postgres";
import { createTempFolder, type TempFolder } from "./temp-folder";

/** A data folder whose PostgreSQL has been made, migrated and stopped. A copy costs a tenth of that. */
export async function prepareFolder(): Promise<TempFolder> {
  const folder = await createTempFolder();
  const postgres = await startPrivatePostgres({
    dataDir: folder.path,
    postgresBin: process.env.OBLIGO_POSTGRES_BIN,
  });
  await migrate(postgres.url).finally(() => postgres.stop());
  return folder;
}

export async function copyFolder(prepared: string): Promise<TempFolder> {
  const folder = await createTempFolder();
  // Node's own `cp` does not keep owners, and under root the cluster is another user's.
  await promisify(execFile)("cp", ["-Rp", `${prepared}/.`, folder.path]);
  return folder;
}
