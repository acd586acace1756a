import type { Command } from "commander";
import { ObligoError, type Client } from "@/lib/sdk";
import { EXIT_REFUSED, explainFailure, oneLine, printFaults } from "./command-failure";
import { connect, explainKeyError } from "./connect";
import { describeEffects } from "./describe-effects";
import { inputName, readText } from "./read-input";

const LIMIT_MIB = 1;
/** Not 0, since a deployment must not take the config for being in force. */
const EXIT_AWAITING = 3;

interface ApplyFlags {
  dryRun?: boolean;
}

export function registerApply(program: Command): void {
  program
    .command("apply")
    .description("replace the account's config with a file; OBLIGO_KEY must be a config key")
    .argument("<file>", "a YAML or JSON config, or - for standard input")
    .option("--dry-run", "check it, print its effects and save nothing")
    .action((file: string, flags: ApplyFlags) => explainFailure(apply(file, flags)));
}

async function apply(file: string, { dryRun = false }: ApplyFlags): Promise<void> {
  const document = await readText(file, LIMIT_MIB);
  const client = await connect();
  const name = inputName(file);
  try {
    const { digest, warnings } = await client.request("POST /config/check", { document });
    for (const warning of warnings) console.error(oneLine(`${name}: warning: ${warning}`));
    const current = await client.request("GET /config", {});
    const equal = current.digest === digest;
    if (!equal) {
      const preview = await client.request("POST /config/preview", { document });
      for (const line of describeEffects(preview)) console.log(line);
    }
    const relation = equal ? "equals" : "would replace";
    if (dryRun)
      console.log(`The config is valid, and ${relation} version ${current.version}. Nothing was saved.`);
    else console.log(await save(client, document, current.version));
  } catch (error) {
    if (error instanceof ObligoError && error.code === "awaiting-approval") {
      console.log(error.message);
      process.exitCode = EXIT_AWAITING;
      return;
    }
    if (!isAboutDocument(error)) throw explainKeyError(error, "a config key");
    const errors = error.errors.length > 0 ? error.errors : [{ path: "", message: error.message }];
    printFaults(name, errors);
    console.error("Nothing was saved.");
    process.exitCode = EXIT_REFUSED;
  }
}

async function save(client: Client, document: string, before: number): Promise<string> {
  const { version } = await client.request("PUT /config", { document });
  if (version === before) return `Unchanged: the config equals version ${version}.`;
  const replaced = version > 1 ? `, in place of version ${version - 1}` : "";
  return `Saved the config as version ${version}${replaced}.`;
}

function isAboutDocument(error: unknown): error is ObligoError {
  return error instanceof ObligoError && ["invalid-request", "malformed-json"].includes(error.code);
}
