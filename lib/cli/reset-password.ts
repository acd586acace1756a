import type { Command } from "commander";
import { counted } from "@/lib/domain/text/phrases";
import { EXIT_REFUSED, oneLine } from "./command-failure";

const NOTES = `
Run it on the server, as its user and with its variables (OBLIGO_DATA_DIR or DATABASE_URL,
and OBLIGO_URL or PORT). It works whether or not Obligo is running.`;

async function resetPassword(email: string | undefined, options: { removePasskeys?: true }): Promise<void> {
  const { withRuntime } = await import("@/lib/server/runtime/with-runtime");
  const { recoverPerson } = await import("@/lib/server/people/recover-person");
  const { removePasskeysByEmail } = await import("@/lib/server/passkeys/remove-lost-passkeys");
  const link = await withRuntime(async (runtime) => {
    const made = await recoverPerson(runtime, email);
    if (!made.ok || !options.removePasskeys) return made;
    const removed = await removePasskeysByEmail(runtime, made.value.email);
    if (!removed.ok) return removed;
    console.log(`Removed ${counted(removed.value.items.length, "passkey")}.`);
    return made;
  });
  if (!link.ok) {
    console.error(`obligo: ${oneLine(link.refusal.detail)}`);
    process.exitCode = EXIT_REFUSED;
    return;
  }
  const { email: holder, url, expires_at: expiresAt } = link.value;
  console.log(`To choose a new password for ${oneLine(holder)}, open this link while Obligo is running:`);
  console.log(`\n  ${url}\n\nIt works once, until ${expiresAt}. The sign-in limit has been lifted.`);
}

export function registerResetPassword(program: Command): void {
  program
    .command("reset-password")
    .description("print a one-time link with which a locked-out person chooses a new password")
    .argument("[email]", "whose password (default: the owner's)")
    .option("--remove-passkeys", "also remove their passkeys, which they have lost")
    .addHelpText("after", NOTES)
    .action(resetPassword);
}
