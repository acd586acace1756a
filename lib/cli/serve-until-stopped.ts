import { once } from "node:events";
import { createApi } from "@/lib/api/app";
import { readSettings, type ServerFlags, type ServerSettings } from "@/lib/server/runtime/environment";
import { createLog } from "@/lib/server/runtime/log";
import { startServer } from "@/lib/server/runtime/start-server";
import { stopSignal } from "./stop-signal";

const STOP_TIMEOUT_MS = 30_000;

function giveUp(): never {
  console.error("obligo: Could not stop cleanly in time. All that was acknowledged is kept.");
  process.exit(1);
}

function greeting({ publicUrl, databaseUrl, dataDir }: ServerSettings, setupLink: string | null): string {
  return [
    `Obligo is running at ${publicUrl}`,
    databaseUrl === undefined ? `Its data is in ${dataDir}` : "Its data is in the database of DATABASE_URL",
    ...(setupLink === null
      ? []
      : ["", "Open this link to create the owner. It works once:", `  ${setupLink}`]),
  ].join("\n");
}

export async function serveUntilStopped(flags: ServerFlags): Promise<void> {
  const settings = readSettings(process.env, flags);
  // Listening from the outset: a signal during start-up must not leave PostgreSQL behind.
  const timeoutMs = settings.runtime.operation.stopDelayMs + STOP_TIMEOUT_MS;
  const stopping = once(stopSignal(), "abort").then(() => setTimeout(giveUp, timeoutMs).unref());
  const server = await startServer({ settings, log: createLog(settings.logLevel), createApi });
  console.log(`\n${greeting(settings, server.setupLink)}\n`);
  await stopping;
  await server.stop();
  // Next keeps timers and watchers that it has no way to close.
  process.exit(0);
}
