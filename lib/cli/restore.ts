import type { Command } from "commander";
import type { Restored } from "@/lib/server/backup/restore";
import { log } from "./command-failure";
import { runOnServerData } from "./server-command";

const NOTES = `
Run it before Obligo first starts on the target: a new OBLIGO_DATA_DIR, or an empty database
in DATABASE_URL. Every account comes back halted. See docs/backup.md.`;

function describe({ takenAt, halted }: Restored): string {
  return [
    `Restored the backup of ${takenAt}.`,
    "",
    "Every account is halted, since an action that had not started then may have run since:",
    ...halted.map(({ id, unstarted }) => `  ${id}: ${unstarted} to check`),
    "",
    "Start Obligo, check those with their providers, repeat any later revocation or erasure,",
    "and resume each account. They are under Review, and Resume lists the authorized ones.",
  ].join("\n");
}

async function check(file: string, signal: AbortSignal): Promise<void> {
  const { checkBackup } = await import("@/lib/server/backup/read-backup");
  const { manifest } = await checkBackup(file, signal);
  console.log(
    `The backup of ${manifest.taken_at}, made by Obligo ${manifest.version}, is whole, and this Obligo can restore it.`,
  );
}

async function restoreHere(file: string, signal: AbortSignal): Promise<void> {
  const { restore } = await import("@/lib/server/backup/restore");
  const { readSettings } = await import("@/lib/server/runtime/environment");
  const restored = await restore(readSettings(process.env), file, signal);
  for (const table of restored.leftOut) log(`The table ${table} is not Obligo's, and was left out.`);
  console.log(describe(restored));
}

export function registerRestore(program: Command): void {
  program
    .command("restore")
    .description("restore a backup into a new data folder or an empty database")
    .argument("<file>", "a file that obligo backup wrote")
    .option("--check", "only read the file, and say whether it can be restored")
    .addHelpText("after", NOTES)
    .action((file: string, flags: { check?: boolean }) =>
      runOnServerData("Nothing was restored", (signal) => (flags.check ? check : restoreHere)(file, signal)),
    );
}
