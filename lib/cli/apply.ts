import type { Command } from "commander";
import type { FieldError } from "@/lib/contracts/problem";
import { describeFieldError } from "@/lib/contracts/result";
import { ObligoError, type Client } from "@/lib/sdk";
import { EXIT_REFUSED, explainFailure, oneLine } from "./command-failure";
import { connect, explainKeyError } from "./connect";
import { inputName, readText } from "./read-input";

const LIMIT_MIB = 1;

interface ApplyFlags {
  dryRun?: boolean;
}

export function registerApply(program: Command): void {
  program
    .command("apply")
    .description("save a config file as the account's config; OBLIGO_KEY must be a config key")
    .argument("<file>", "a YAML or JSON config, or - for standard input")
    .option("--dry-run", "check it and save nothing")
    .action((file: string, flags: ApplyFlags) => explainFailure(apply(file, flags)));
}

async function apply(file: string, { dryRun = false }: ApplyFlags): Promise<void> {
  const document = await readText(file, LIMIT_MIB);
  const client = await connect();
  const name = inputName(file);
  try {
    const { digest, warnings } = await client.request("POST /config/check", { document });
    for (const warning of warnings) console.error(oneLine(`${name}: warning: ${warning}`));
    console.log(dryRun ? await compare(client, digest) : await save(client, document));
  } catch (error) {
    if (!isAboutDocument(error)) throw explainKeyError(error, "a config key");
    const errors = error.errors.length > 0 ? error.errors : [{ path: "", message: error.message }];
    for (const each of errors) console.error(oneLine(`${placeOf(name, each)}: ${describeFieldError(each)}`));
    console.error("Nothing was saved.");
    process.exitCode = EXIT_REFUSED;
  }
}

async function compare(client: Client, digest: string): Promise<string> {
  const current = await client.request("GET /config", {});
  const relation = current.digest === digest ? "equals" : "would replace";
  return `The config is valid, and ${relation} version ${current.version}. Nothing was saved.`;
}

async function save(client: Client, document: string): Promise<string> {
  const before = await client.request("GET /config", {});
  const { version } = await client.request("PUT /config", { document });
  return version === before.version
    ? `Unchanged: the config equals version ${version}.`
    : `Saved the config as version ${version}.`;
}

function isAboutDocument(error: unknown): error is ObligoError {
  return error instanceof ObligoError && ["invalid-request", "malformed-json"].includes(error.code);
}

function placeOf(name: string, { line, column = 1 }: FieldError): string {
  return line === undefined ? name : `${name}:${line}:${column}`;
}
