import type { Logger } from "pino";
import type { ServerSettings } from "./environment";
import { migrate } from "./migrate";
import { openRuntime, type Runtime } from "./runtime";
import { resolveSecret } from "./secret";
import { tuneV8 } from "./tune-v8";

/** Migrates a database, and opens the runtime on it. */
export async function connectRuntime(
  settings: ServerSettings,
  databaseUrl: string,
  log: Logger,
): Promise<Runtime> {
  tuneV8();
  const migrations = await migrate(databaseUrl);
  if (migrations.length > 0) log.debug({ migrations }, "migrated the database");
  return openRuntime({
    databaseUrl,
    publicUrl: settings.publicUrl,
    secret: await resolveSecret(settings),
    log,
    settings: settings.runtime,
  });
}
