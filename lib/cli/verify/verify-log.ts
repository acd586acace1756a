import type { z } from "zod";
import { pageOf } from "@/lib/contracts/fields";
import { EntryPage, LogStatus, Proof, RowName } from "@/lib/contracts/log";
import { auditLog, type Audit } from "@/lib/domain/log/audit-log";
import { openCheckpoint, readCheckpoint, type Checkpoint } from "@/lib/domain/log/checkpoint";
import type { LogSource } from "@/lib/domain/log/log-source";
import { ObligoError, type Client } from "@/lib/sdk";
import { trusting, trustingOwn, type NoteKey } from "@/lib/server/log/signed-note";
import { CommandFailure } from "../command-failure";
import { connect, explainKeyError } from "../connect";
import { readText, unreadable } from "../read-input";
import { printFailure, section } from "./print-verdict";

/** The server is what is being checked, so not even the shape of its replies is taken on trust. */
async function shaped<Reply>(schema: z.ZodType<Reply>, reply: Promise<unknown>): Promise<Reply> {
  const parsed = schema.safeParse(await reply);
  if (parsed.success) return parsed.data;
  throw new CommandFailure("The server's reply is not that of a log. Check OBLIGO_URL.");
}

function sourceAt(client: Client): LogSource {
  return {
    entries: (query) => shaped(EntryPage, client.request("GET /log/entries", { query })),
    unlogged: (cursor) => shaped(pageOf(RowName), client.request("GET /log/unlogged", { query: { cursor } })),
    consistency: (query) => shaped(Proof, client.request("GET /log/proofs/consistency", { query })),
  };
}

/** An editor or a shell may have changed the line endings, or padded the lines. */
async function readNote(file: string): Promise<string> {
  const lines = (await readText(file, 1)).trim().split(/\r\n?|\n/);
  const note = lines.map((line) => `${line.trimEnd()}\n`).join("");
  if (readCheckpoint(note)) return note;
  throw unreadable(
    file,
    "It is not a checkpoint: the log's name, its size and its root hash, and then a signature.",
  );
}

function describeAudit(
  { size, erased }: Audit,
  kept: Checkpoint | undefined,
  ownKey: string | undefined,
): string[] {
  const count = (entries: number): string => entries.toLocaleString("en");
  return [
    `All ${count(size)} entries match the rows and contents in the database, and no row is outside the log.`,
    ...(erased > 0
      ? [`The content of ${count(erased)} of them is gone, each by an erasure that the log records.`]
      : []),
    kept
      ? `The log begins with the ${count(kept.size)} entries of the kept checkpoint.`
      : "With no checkpoint from before, a log that the key's holder had rewritten would pass too.",
    ...(kept || ownKey === undefined ? [] : [`The key is the server's own word: ${ownKey}`]),
    "Keep the new checkpoint where the server's operators cannot change it.",
  ];
}

async function audit(note: string | undefined, keys: readonly NoteKey[]): Promise<void> {
  const client = await connect();
  const status = await shaped(LogStatus, client.request("GET /log/checkpoint", {}));
  const open = keys.length > 0 ? trusting(keys) : trustingOwn(status.key);
  const kept = note === undefined ? undefined : openCheckpoint(note, open);
  if (note !== undefined && !kept) {
    printFailure([
      `The kept checkpoint is not signed by ${keys.length > 0 ? "a key that was given" : `this log's key, ${status.key}`}.`,
      "It is damaged or of another log, or the log has been replaced. If the server's secret was changed, give both keys with --key.",
    ]);
    return;
  }

  const audited = await auditLog({ source: sourceAt(client), status, open, kept });
  if (audited.found > 0) {
    printFailure(audited.findings, audited.found);
    return;
  }
  console.error(section("Verified", describeAudit(audited, kept, keys.length > 0 ? undefined : status.key)));
  process.stdout.write(status.checkpoint ?? "");
}

export async function verifyLog(since: string | undefined, keys: readonly NoteKey[]): Promise<void> {
  const note = since === undefined ? undefined : await readNote(since);
  try {
    await audit(note, keys);
  } catch (error) {
    // The server itself has found its log to be broken.
    if (error instanceof ObligoError && error.code === "conflict") {
      printFailure([error.message]);
      return;
    }
    throw explainKeyError(error, "an auditor key");
  }
}
