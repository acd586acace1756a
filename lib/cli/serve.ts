import { type Command, Option } from "commander";
import type { ServerFlags } from "@/lib/server/runtime/environment";

const VARIABLES = `
Variables:
  OBLIGO_URL             the public address (default: http://HOST:PORT)
  DATABASE_URL           an existing PostgreSQL (default: a private one in the data folder)
  OBLIGO_DATA_DIR        the data folder
  OBLIGO_SECRET          the same for all processes on one database (default: generated)
  OBLIGO_ADMIN_EMAIL     with OBLIGO_ADMIN_PASSWORD, creates the owner if there is none

docs/running.md lists the rest.`;

export function registerServe(program: Command): void {
  program
    .command("serve")
    .description("run the server: the API, the console and, unless DATABASE_URL is set, its own PostgreSQL")
    .option("--port <port>", "the port to listen on (default: PORT, else 4280)")
    .option("--host <host>", "the address to listen on (default: HOST, else 127.0.0.1)")
    .option("--new-secret", "record that OBLIGO_SECRET has been changed on purpose")
    .addOption(new Option("--dev", "compile pages from their sources").hideHelp())
    .addHelpText("after", VARIABLES)
    .action(async (flags: ServerFlags) => {
      const { serveUntilStopped } = await import("./serve-until-stopped");
      await serveUntilStopped(flags);
    });
}
