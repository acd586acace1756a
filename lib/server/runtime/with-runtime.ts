import { Closers } from "./closers";
import { connectRuntime } from "./connect-runtime";
import { readSettings, type ServerSettings } from "./environment";
import { createLog } from "./log";
import { clusterFiles, readMajor } from "./postgres/cluster-files";
import { FolderInUse, joinPrivatePostgres, startPrivatePostgres } from "./postgres/private-postgres";
import type { Runtime } from "./runtime";
import { StartupError } from "./startup-error";

async function reachPrivatePostgres(settings: ServerSettings, closers: Closers): Promise<string> {
  const { dataDir } = settings;
  if ((await readMajor(clusterFiles(dataDir))) === undefined) {
    throw new StartupError(
      `There is no database in ${dataDir}. Run this as the server's user, with its OBLIGO_DATA_DIR or DATABASE_URL.`,
    );
  }
  try {
    const postgres = await startPrivatePostgres(settings);
    closers.add(() => postgres.stop());
    return postgres.url;
  } catch (error) {
    if (error instanceof FolderInUse) return joinPrivatePostgres(dataDir);
    throw error;
  }
}

/** Gives a command the server's database, whether or not the server is running. */
export async function withRuntime<Value>(
  use: (runtime: Runtime) => Promise<Value>,
  settings: ServerSettings = readSettings(process.env),
): Promise<Value> {
  const closers = new Closers();
  try {
    const databaseUrl = settings.databaseUrl ?? (await reachPrivatePostgres(settings, closers));
    const runtime = await connectRuntime(settings, databaseUrl, createLog(settings.logLevel));
    closers.add(() => runtime.close());
    return await use(runtime);
  } finally {
    await closers.closeAll();
  }
}
