import type { Command } from "commander";
import { CommandFailure, explainFailure } from "./command-failure";
import { readKeys } from "./verify/read-keys";
import { verifyFile } from "./verify/verify-file";
import { verifyLog } from "./verify/verify-log";

interface Flags {
  key?: string[];
  since?: string;
  first?: boolean;
}

const HELP = `
A key is the text that GET /log/key gives, or a file that holds it. Get it once, by a way that you trust.
An audit reads OBLIGO_URL and OBLIGO_KEY, an auditor key. It prints the checkpoint to keep, and nothing else, on
standard output.

Exit codes: 0 verified, 1 a check failed, 2 unable to check.

Examples:
  obligo verify evidence.json --key log.key
  obligo verify --first > kept.txt
  obligo verify --since kept.txt > next.txt && mv next.txt kept.txt`;

async function verify(file: string | undefined, { key = [], since, first }: Flags): Promise<void> {
  if ([file, since, first].filter((given) => given !== undefined).length !== 1)
    throw new CommandFailure("Give just one of a FILE, --since CHECKPOINT and --first.");
  const keys = await readKeys(key);
  if (file === undefined) return verifyLog(since, keys);
  if (keys.length === 0)
    throw new CommandFailure(
      "Give the log's key with --key. A file cannot vouch for its own; GET /log/key gives it.",
    );
  return verifyFile(file, keys);
}

export function registerVerify(program: Command): void {
  program
    .command("verify")
    .description("Check an evidence file with no server, or audit an account's whole log")
    .argument("[file]", "an evidence file, the export of a period, or - for standard input")
    .option(
      "--key <key>",
      "the log's public key; again for an earlier one",
      (key: string, keys: string[] | undefined) => [...(keys ?? []), key],
    )
    .option("--since <checkpoint>", "audit the log, and hold it to the checkpoint in this file")
    .option("--first", "audit the log with no checkpoint from before")
    .addHelpText("after", HELP)
    .action((file: string | undefined, flags: Flags) => explainFailure(verify(file, flags)));
}
