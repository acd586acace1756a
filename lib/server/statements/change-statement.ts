import type { Permission } from "@/lib/contracts/access";
import { mapResult, ok, type Result } from "@/lib/contracts/result";
import type { Statement as Shown } from "@/lib/contracts/statement";
import type { Candidate } from "@/lib/contracts/statement-commands";
import type { Listed } from "@/lib/domain/directory/directory";
import type { Progress } from "@/lib/domain/statement/advance";
import { catchUp } from "@/lib/domain/statement/catch-up";
import {
  isHeld,
  recordsOf,
  type Participant,
  type Statement,
  type World,
} from "@/lib/domain/statement/statement";
import { showStatement } from "@/lib/domain/statement/views/show-statement";
import { notFound } from "../access/admit";
import type { Caller } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { commitCase } from "../store/commit-case";
import { ACCOUNT_FENCE } from "../store/fences";
import type { CaseMark } from "../store/find-changed-cases";
import { loadCaseRow, type CaseRow } from "../store/load-case";
import { saveStatement } from "../store/save-statement";
import { readStatement } from "../store/stored-statement";
import { STALE, untilSaved } from "../store/until-saved";
import { checkCandidate } from "./check-candidate";
import { loadForCaller, loadWorldOf } from "./load-for-caller";

export interface Command {
  run: (progress: Progress, by: Participant, world: World) => Result<Progress>;
  /** What it brings, for which more must be loaded. */
  candidate?: Candidate;
  answer?: string;
}

interface Committed {
  statement: Statement;
  mark: CaseMark;
}

export interface ChangedStatement extends Committed {
  by: Participant;
  /** Those that list the caller. */
  parties: Listed[];
}

export function toStatement({ statement, by, parties }: Omit<ChangedStatement, "mark">): Shown {
  return showStatement(statement, by.party.kind === "person" ? { by, directory: parties } : undefined);
}

/** Assessing reads whole materials, so it is done again only when something that it read may have changed. */
function isCurrent(row: CaseRow, statement: Statement, records: number): boolean {
  if (!isHeld(statement)) return !row.due;
  const unchanged = row.account_seq === row.counter && records === statement.recordsSeen;
  return unchanged && !row.due && row.now < statement.expiresAt;
}

async function countRecords({ prisma }: Runtime, statement: Statement): Promise<number> {
  const { account: accountId, subject } = statement;
  return isHeld(statement) && subject !== null ? prisma.record.count({ where: { accountId, subject } }) : 0;
}

/** Catches up, applies a command and saves. */
async function commit(
  runtime: Runtime,
  row: CaseRow,
  before: Statement,
  command?: Command & { by: Participant },
): Promise<Result<Committed> | typeof STALE> {
  const { id, account } = before;
  const mark = { id, account, version: row.version, accountSeq: row.counter };
  if (!command && isCurrent(row, before, await countRecords(runtime, before)))
    return ok({ statement: before, mark });

  const { world, fences } = await loadWorldOf(runtime, row, before, {
    candidate: command?.candidate,
    answers: [command?.answer ?? []].flat(),
    handle: command?.by.handle,
  });
  const caughtUp = isCurrent(row, before, recordsOf(world, before.subject))
    ? { statement: before, events: [] }
    : catchUp(before, world);
  const { version, standing, counter } = row;
  return commitCase(runtime, {
    mark,
    caughtUp,
    outcome: command?.run(caughtUp, command.by, world) ?? ok(caughtUp),
    isWorthSaving: ({ events }) =>
      events.length > 0 || row.due || (isHeld(before) && row.account_seq !== counter),
    save: (next) =>
      saveStatement(runtime, { version, standing, fences: { ...fences, [ACCOUNT_FENCE]: counter } }, next),
    endsWait: ({ events }) => events.length > 0,
  });
}

/** The write path. Reads take it too, so that nobody is shown an offer as open after it has lapsed. */
export function changeStatement(
  runtime: Runtime,
  caller: Caller,
  id: string,
  permission: Permission,
  command?: Command,
): Promise<Result<ChangedStatement>> {
  return untilSaved(async () => {
    const loaded = await loadForCaller(runtime, caller, id, permission);
    if (!loaded.ok) return loaded;
    const { row, statement: before, member, by, parties } = loaded.value;
    const checked = command?.candidate && (await checkCandidate(runtime, member, command.candidate));
    if (checked && !checked.ok) return checked;

    const changed = await commit(runtime, row, before, command && { ...command, by });
    return changed === STALE
      ? STALE
      : mapResult(changed, ({ statement, mark }) => ({ statement, mark, by, parties }));
  });
}

/** Brings a statement up to date on nobody's behalf. */
export function refreshStatement(runtime: Runtime, id: string): Promise<Result<Committed>> {
  return untilSaved(async () => {
    const row = await loadCaseRow(runtime, id, "statement", null);
    return row ? commit(runtime, row, readStatement(row)) : notFound("statement");
  });
}
