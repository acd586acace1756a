import type { Command } from "commander";
import { mapResult, refuse, type Result } from "@/lib/contracts/result";
import { EXIT_REFUSED, oneLine } from "./command-failure";

const NOTES = `
The person's sign-ins end, and they lose what mappings gave them until they sign on again.
Run it on the server, as its user and with its variables. It works whether or not Obligo is running.`;

interface Flags {
  all?: boolean;
  newEmail?: string;
}

async function unlink(email: string | undefined, { all = false, newEmail }: Flags): Promise<Result<string>> {
  if (all ? email !== undefined || newEmail !== undefined : email === undefined)
    return refuse("invalid-request", "Give one person's email, or --all alone.");
  const { withRuntime } = await import("@/lib/server/runtime/with-runtime");
  const { unlinkEveryone, unlinkPerson } = await import("@/lib/server/sso/unlink-person");
  if (email === undefined)
    return mapResult(await withRuntime(unlinkEveryone), (count) => `People unlinked: ${count}`);
  const unlinked = await withRuntime((runtime) => unlinkPerson(runtime, { email, newEmail }));
  return mapResult(
    unlinked,
    (person) => `Whoever next signs on as ${person.email} will be linked to this person.`,
  );
}

export function registerUnlink(program: Command): void {
  program
    .command("unlink")
    .description("undo a person's link to the single sign-on provider")
    .argument("[email]", "whose link")
    .option("--new-email <email>", "also change their email, by which the next sign-on finds them")
    .option("--all", "everyone's link, for a change of provider")
    .addHelpText("after", NOTES)
    .action(async (email: string | undefined, flags: Flags) => {
      const result = await unlink(email, flags);
      if (result.ok) {
        console.log(oneLine(result.value));
        return;
      }
      console.error(`obligo: ${oneLine(result.refusal.detail)}`);
      process.exitCode = EXIT_REFUSED;
    });
}
