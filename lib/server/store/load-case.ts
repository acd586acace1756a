// The first statement of a load that takes several: the account's counter, read before anything that it guards.
import { credentialIds, type Caller, type Standing } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { ACCOUNT_FENCE } from "./fences";
import type { Snapshot } from "./load-action";
import { Prisma } from "./prisma/client";

export type Loaded = Pick<Snapshot, "standing" | "fences" | "version">;

export interface AccountRow {
  now: number;
  standing: Standing | null;
  counter: number;
}

export function accountColumns(account: Prisma.Sql, caller: Caller | null): Prisma.Sql {
  const [key, signIn] = credentialIds(caller);
  return Prisma.sql`millis(clock_timestamp())::float8 AS now,
    (SELECT row_to_json(s) FROM standing_of(${account}, ${key}, ${signIn}) s) AS standing,
    coalesce((SELECT counter FROM fences WHERE account_id = ${account} AND name = ${ACCOUNT_FENCE}), 0) AS counter`;
}

/** The id of the case that has this request id, or had it before it was erased. */
export function caseOfRequest(account: string, actor: string, requestId: string): Prisma.Sql {
  return Prisma.sql`case_of_request(${account}, ${actor}, ${requestId})`;
}

export interface CaseRow extends AccountRow {
  version: number;
  /** The account's counter as the case last saw it. */
  account_seq: number;
  /** It is waiting for the sweeper, and a save takes it off the list. */
  due: boolean;
  schema_version: number;
  state: string;
}

export async function loadCaseRow(
  { prisma }: Runtime,
  id: string,
  kind: "report" | "statement",
  caller: Caller | null,
): Promise<CaseRow | undefined> {
  const [row] = await prisma.$queryRaw<CaseRow[]>`
    SELECT c.version, c.account_seq, coalesce(c.due_at <= now(), false) AS due, s.schema_version, s.state,
      ${accountColumns(Prisma.sql`c.account_id`, caller)}
    FROM cases c JOIN case_states s ON s.case_id = c.id
    WHERE c.id = ${id} AND c.kind = ${kind}`;
  return row;
}
