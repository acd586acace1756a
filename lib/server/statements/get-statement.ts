import type { Page, PageQuery } from "@/lib/contracts/fields";
import type { StatementLine } from "@/lib/contracts/queue";
import { mapResult, type Result } from "@/lib/contracts/result";
import {
  StatementStatus,
  type Statement,
  type StatementFilter,
  type StatementGraph,
} from "@/lib/contracts/statement";
import type { StatementEvent } from "@/lib/contracts/statement-events";
import type { Caller, Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { awaitCase, type Wait } from "../store/await-case";
import { findCases, pageOfLines } from "../store/find-cases";
import { readEvents, readGraphAfter } from "../store/read-history";
import { readStatementLine } from "../store/stored-statement";
import { changeStatement, toStatement, type ChangedStatement } from "./change-statement";

export function catchUpStatement(
  runtime: Runtime,
  caller: Caller,
  id: string,
): Promise<Result<ChangedStatement>> {
  return changeStatement(runtime, caller, id, "statement.take-part");
}

/** Answers as soon as the next step is not to wait, or the wait is over. */
export function getStatement(
  runtime: Runtime,
  caller: Caller,
  id: string,
  wait: Wait,
): Promise<Result<Statement>> {
  return awaitCase(runtime, id, wait, async (isOver) => {
    const read = await catchUpStatement(runtime, caller, id);
    const shown = mapResult(read, toStatement);
    return read.ok && shown.ok && shown.value.next.step === "wait" && !isOver() ? read.value.mark : shown;
  });
}

export async function listStatements(
  runtime: Runtime,
  member: Member,
  { contract, subject, ...rest }: StatementFilter,
): Promise<Result<Page<StatementLine>>> {
  const filter = { ...rest, operation: contract, target: subject };
  const found = await findCases(runtime, member, { kind: "statement", filter, order: "newest" });
  return mapResult(found, (lines) => pageOfLines(lines, filter.limit, ({ card }) => readStatementLine(card)));
}

export async function listStatementEvents(
  runtime: Runtime,
  caller: Caller,
  id: string,
  page: PageQuery,
): Promise<Result<Page<StatementEvent>>> {
  return readEvents(runtime, id, await catchUpStatement(runtime, caller, id), page);
}

export async function getStatementGraph(
  runtime: Runtime,
  caller: Caller,
  id: string,
  seq: number,
): Promise<Result<StatementGraph>> {
  const read = await catchUpStatement(runtime, caller, id);
  if (!read.ok) return read;
  const { statement } = read.value;
  return readGraphAfter(runtime, statement, seq, {
    status: StatementStatus,
    scope: { account: statement.account, statement: id },
  });
}
