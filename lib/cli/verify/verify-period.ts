import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { PERIOD_FORMAT } from "@/lib/contracts/period-file";
import { checkPeriodFile } from "@/lib/domain/audit/check-period-file";
import { counted } from "@/lib/domain/text/phrases";
import { trusting, type NoteKey } from "@/lib/server/log/signed-note";
import { explainSystemError, STANDARD_INPUT } from "../read-input";
import { printFailure, section } from "./print-verdict";

type Lines = AsyncIterable<string> | Iterable<string>;

const OPENING = `{"format":"${PERIOD_FORMAT}"`;

export function periodLinesIn(whole: string): Lines | undefined {
  return whole.startsWith(OPENING) ? whole.trimEnd().split(/\r?\n/) : undefined;
}

/** The lines of a file that is the export of a period, which can be of any size. A pipe cannot be looked into first. */
export async function periodLinesOf(file: string): Promise<Lines | undefined> {
  const fail = (error: unknown): never => explainSystemError(file, error);
  if (file === STANDARD_INPUT || !(await stat(file).catch(fail)).isFile()) return undefined;
  const opening = await text(createReadStream(file, { end: OPENING.length - 1 })).catch(fail);
  return opening === OPENING
    ? createInterface({ input: createReadStream(file), crlfDelay: Infinity })
    : undefined;
}

export async function verifyPeriod(lines: Lines, keys: readonly NoteKey[]): Promise<void> {
  const checked = await checkPeriodFile(lines, trusting(keys));
  if (!checked.ok) {
    printFailure([checked.refusal.detail]);
    return;
  }
  const { head, checkpoint, actions } = checked.value;
  const established = [
    `The file is whole, and as the log ${checkpoint.origin} signed it at ${head.exported_at}.`,
    `It holds ${counted(actions, "action")} proposed at or after ${head.since} and before ${head.until}.`,
    `Their amounts, approvers, roles, config versions and outcomes follow from entries of the log at size ${checkpoint.size}.`,
  ];
  const unproven = [
    "That no action, later event or change of roles was left out, and each target, rest on the signature alone.",
    "That this log is the one that others were shown. Audit it with --since and a checkpoint that you kept.",
  ];
  console.log([section("Verified", established), section("Not shown by this file", unproven)].join("\n\n"));
}
