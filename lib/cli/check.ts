import type { Command } from "commander";
import { isJsonObject } from "@/lib/contracts/json";
import { checkBundle } from "@/lib/domain/bundle/check-bundle";
import { explainFailure } from "./command-failure";
import { readJson, readText, unreadable } from "./read-input";

const LIMIT_MIB = 64;

export function registerCheck(program: Command): void {
  program
    .command("check")
    .description("say which parts of an evidence bundle a record lacks; needs no server")
    .argument("<file>", "a JSON record, or - for standard input")
    .option("--json", "print JSON, as this command always does")
    .action((file: string) => explainFailure(check(file)));
}

async function check(file: string): Promise<void> {
  const { value } = readJson(file, await readText(file, LIMIT_MIB));
  if (!isJsonObject(value)) {
    throw unreadable(
      file,
      `It must hold one JSON object, not ${Array.isArray(value) ? "a list" : "a bare value"}.`,
    );
  }
  console.log(JSON.stringify(checkBundle(value)));
}
