import type { Command } from "commander";
import { EXIT_REFUSED, log } from "./command-failure";

async function switchOff(account: string): Promise<void> {
  const { withRuntime } = await import("@/lib/server/runtime/with-runtime");
  const { liftSecondAdmin } = await import("@/lib/server/change-requests/second-admin");
  const lifted = await withRuntime((runtime) => liftSecondAdmin(runtime, account));
  if (lifted.ok) console.log("Changes in this account need only one admin.");
  else {
    log(lifted.refusal.detail);
    process.exitCode = EXIT_REFUSED;
  }
}

export function registerSecondAdminOff(program: Command): void {
  program
    .command("second-admin-off")
    .description(
      "stop requiring a second admin, where only one is left; run it on the server, with its variables",
    )
    .argument("<account>", "the account's id")
    .action(switchOff);
}
