import type { ServerSettings } from "./environment";
import { clusterFiles, readMajor } from "./postgres/cluster-files";
import { FolderInUse, joinPrivatePostgres, startPrivatePostgres } from "./postgres/private-postgres";
import { StartupError } from "./startup-error";

/** Gives a command the URL of the server's database, whether or not the server is running. */
export async function withDatabase<Value>(
  settings: ServerSettings,
  use: (databaseUrl: string) => Promise<Value>,
): Promise<Value> {
  const { databaseUrl, dataDir } = settings;
  if (databaseUrl !== undefined) return use(databaseUrl);
  if ((await readMajor(clusterFiles(dataDir))) === undefined) {
    throw new StartupError(
      `There is no database in ${dataDir}. Run this as the server's user, with its OBLIGO_DATA_DIR or DATABASE_URL.`,
    );
  }
  const postgres = await startPrivatePostgres(settings).catch((error: unknown) => {
    if (!(error instanceof FolderInUse)) throw error;
  });
  if (!postgres) return use(await joinPrivatePostgres(dataDir));
  return use(postgres.url).finally(() => postgres.stop());
}
