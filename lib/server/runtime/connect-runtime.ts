import { setFlagsFromString } from "node:v8";
import type { Logger } from "pino";
import type { ServerSettings } from "./environment";
import { migrate } from "./migrate";
import { openRuntime, type Runtime } from "./runtime";
import { resolveSecret } from "./secret";

/** Migrates a database, and opens the runtime on it. */
export async function connectRuntime(
  settings: ServerSettings,
  databaseUrl: string,
  log: Logger,
): Promise<Runtime> {
  // Prisma's query compiler is 3 MB of WebAssembly that runs once for each shape of query. By default V8 takes
  // that for hot code, and spends a quarter of a start's CPU time on optimizing it. The flag is set no sooner,
  // because once any has changed, Node compiles its own modules afresh.
  setFlagsFromString("--wasm-tiering-budget=1000000000");
  // With memory to spare, V8 lets the heap grow to four times what is live before it collects.
  setFlagsFromString("--heap-growing-percent=40");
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
