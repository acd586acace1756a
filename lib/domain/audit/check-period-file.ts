import type { z } from "zod";
import { PeriodAction, PeriodEnd, PeriodHead } from "@/lib/contracts/period-file";
import { ok, refuse, type Refused, type Result } from "@/lib/contracts/result";
import { canonicalJson } from "../json/canonical-json";
import { parseJson } from "../json/parse-json";
import { validate } from "../json/validate";
import { openCheckpoint, type Checkpoint, type OpenNote } from "../log/checkpoint";
import { isProven } from "../log/leaf";
import { accountForAction } from "./account-for-action";
import { holdingsIn } from "./memberships";
import { PeriodLines } from "./period-lines";

export interface CheckedPeriod {
  head: PeriodHead;
  checkpoint: Checkpoint;
  actions: number;
}

const fault = (detail: string): Refused => refuse("invalid-request", detail);

function read<Shape extends z.ZodType>(shape: Shape, line: string): Result<z.output<Shape>> {
  const json = parseJson(line);
  if (json.ok) return validate(shape, json.value);
  return json.refusal.code === "malformed-json"
    ? fault("It is not JSON. The file may have been cut short.")
    : json;
}

function begin(line: string, open: OpenNote): Result<CheckedPeriod> {
  const head = read(PeriodHead, line);
  if (!head.ok) return head;
  const checkpoint = openCheckpoint(head.value.checkpoint, open);
  return checkpoint
    ? ok({ head: head.value, checkpoint, actions: 0 })
    : fault("Its checkpoint is not signed with this key.");
}

function checkAction(line: string, { head, checkpoint, actions }: CheckedPeriod): Result<CheckedPeriod> {
  const action = read(PeriodAction, line);
  if (!action.ok) return action;
  const { entries, target: _, ...said } = action.value;
  const unproven = entries.find(
    (entry) => entry.leaf.account !== head.account || !isProven(entry, checkpoint),
  );
  if (unproven) return fault(`Entry ${unproven.index} is not in the log that the checkpoint signs.`);
  if (canonicalJson(accountForAction(entries, holdingsIn(entries))) !== canonicalJson(said))
    return fault("What it says of the action is not what its entries say.");
  const at = Date.parse(said.proposed_at);
  return at >= Date.parse(head.since) && at < Date.parse(head.until)
    ? ok({ head, checkpoint, actions: actions + 1 })
    : fault("The action was not proposed in the period.");
}

function checkEnd(
  line: string,
  period: CheckedPeriod,
  statement: string,
  open: OpenNote,
): Result<CheckedPeriod> {
  const end = read(PeriodEnd, line);
  if (!end.ok) return end;
  if (end.value.actions !== period.actions)
    return fault(`It counts ${end.value.actions} actions, and the file holds ${period.actions}.`);
  const signed = open(end.value.signature);
  return signed?.signer === period.checkpoint.origin && signed.text === statement
    ? ok(period)
    : fault("The lines before it are not those that were signed.");
}

/** Checks the export of a period with no server, one line in memory at a time. It stops at the first fault. */
export async function checkPeriodFile(
  lines: AsyncIterable<string> | Iterable<string>,
  open: OpenNote,
): Promise<Result<CheckedPeriod>> {
  const seen = new PeriodLines();
  let period: CheckedPeriod | undefined;
  let ended = false;
  let number = 0;
  for await (const line of lines) {
    number++;
    if (ended && line.trim() === "") continue;
    if (ended) return fault(`Line ${number}: It comes after the end of the export.`);
    ended = line.startsWith('{"end":');
    let checked: Result<CheckedPeriod>;
    if (!period) checked = begin(line, open);
    else checked = ended ? checkEnd(line, period, seen.statement(), open) : checkAction(line, period);
    if (!checked.ok) return fault(`Line ${number}: ${checked.refusal.detail}`);
    period = checked.value;
    if (!ended) seen.add(line);
  }
  if (period && ended) return ok(period);
  return fault(`The file is cut short: it stops after line ${number}, without its end.`);
}
