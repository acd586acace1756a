import { connectRuntime } from "./connect-runtime";
import { readSettings, type ServerSettings } from "./environment";
import { createLog } from "./log";
import type { Runtime } from "./runtime";
import { withDatabase } from "./with-database";

/** Gives a command the server's runtime, whether or not the server is running. */
export function withRuntime<Value>(
  use: (runtime: Runtime) => Promise<Value>,
  settings: ServerSettings = readSettings(process.env),
): Promise<Value> {
  return withDatabase(settings, async (databaseUrl) => {
    const runtime = await connectRuntime(settings, databaseUrl, createLog(settings.logLevel));
    try {
      return await use(runtime);
    } finally {
      await runtime.close();
    }
  });
}
