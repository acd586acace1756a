import { stat } from "node:fs/promises";
import type { Command } from "commander";
import { oneLine } from "./command-failure";
import { runOnServerData } from "./server-command";

const NOTES = `
Run it on the server, as its user and with its variables (OBLIGO_DATA_DIR, or DATABASE_URL
and OBLIGO_SECRET). It works whether or not Obligo is running. See docs/backup.md.`;

async function backup(file: string, { replace }: { replace?: boolean }): Promise<void> {
  const { backUp } = await import("@/lib/server/backup/back-up");
  const { readSettings } = await import("@/lib/server/runtime/environment");
  await runOnServerData("No backup was made", async (signal) => {
    const manifest = await backUp(readSettings(process.env), file, { replace, signal });
    const kilobytes = Math.ceil((await stat(file)).size / 1000).toLocaleString("en");
    console.log(`Wrote ${oneLine(file)} (${kilobytes} kB), as of ${manifest.taken_at}.`);
    console.log("It holds the secret and every payload, unencrypted. Keep it as safe as the server.");
  });
}

export function registerBackup(program: Command): void {
  program
    .command("backup")
    .description("write the database and the secret to one file")
    .argument("<file>", "the file to create, such as obligo.tar.gz")
    .option("--replace", "replace the file if it exists, once the new one is whole")
    .addHelpText("after", NOTES)
    .action(backup);
}
