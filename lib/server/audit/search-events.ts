import { z } from "zod";
import type { AuditEvent, AuditFilter } from "@/lib/contracts/audit";
import type { Page } from "@/lib/contracts/fields";
import { ok, type Result } from "@/lib/contracts/result";
import { keyOf } from "@/lib/domain/json/digest";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { Millis, readCursor, toCursor } from "../store/pages";
import { Prisma } from "../store/prisma/client";
import { showEvents, type Found } from "./show-events";

/** How many entries one page looks at, so that filters which rarely meet cost no more than any others. */
const SCANNED = 50_000;

/** A target with more cases than this is met often enough to be found by scanning. */
const LOOKED_UP_CASES = 200;

const Cursor = z.tuple([Millis, z.int().min(0)]);

const { sql } = Prisma;
const allOf = (conditions: (Prisma.Sql | false | null | undefined)[]): Prisma.Sql =>
  Prisma.join([sql`true`, ...conditions.flatMap((each) => each || [])], " AND ");

const ofCases = (ids: string[]): Prisma.Sql =>
  sql`(kind = 'case-event' AND key = ANY (${ids}::text[]) OR kind <> 'case-event' AND case_id = ANY (${ids}::text[]))`;

/** The log holds no target, so that one can be erased. Its cases are found first. */
async function ofTarget(
  { prisma }: Runtime,
  accountId: string,
  target: string,
): Promise<{ indexed?: Prisma.Sql; scanned?: Prisma.Sql }> {
  const where = { accountId, targetDigest: keyOf(target) };
  const cases = await prisma.case.findMany({ where, select: { id: true }, take: LOOKED_UP_CASES + 1 });
  if (cases.length <= LOOKED_UP_CASES) return { indexed: ofCases(cases.map(({ id }) => id)) };
  return {
    scanned: sql`(SELECT c.target_digest FROM cases c
      WHERE c.id = CASE log_entries.kind WHEN 'case-event' THEN key ELSE case_id END) = ${where.targetDigest}`,
  };
}

/** Each is worded as its index needs. The likeliest to be narrow comes first. */
function conditionsOf({ case: id, kind, type, by }: AuditFilter, target?: Prisma.Sql): Prisma.Sql[] {
  const rareKind = kind !== undefined && kind !== "case-event";
  return [
    id !== undefined && ofCases([id]),
    ...(target ? [target] : []),
    type !== undefined && sql`type = ${type}`,
    rareKind && sql`kind <> 'case-event' AND kind = ${kind}`,
    by !== undefined && sql`by_name = ${by}`,
  ].filter((each) => each !== false);
}

export async function searchEvents(
  runtime: Runtime,
  { account }: Member,
  filter: AuditFilter,
  scanned: number = SCANNED,
): Promise<Result<Page<AuditEvent>>> {
  const cursor = readCursor(Cursor, filter.cursor);
  if (!cursor.ok) return cursor;
  const { since, until, kind, limit } = filter;
  const target = filter.target === undefined ? {} : await ofTarget(runtime, account, filter.target);
  const [indexed, ...others] = conditionsOf(filter, target.indexed);
  const range = allOf([
    indexed,
    since !== undefined && sql`at >= ${new Date(since)}`,
    until !== undefined && sql`at < ${new Date(until)}`,
    cursor.value && sql`(at, index) < (${new Date(cursor.value[0])}, ${cursor.value[1]}::bigint)`,
  ]);

  // The last entry that was looked at comes too, since the next page goes on from there.
  const rows = await runtime.prisma.$queryRaw<(Found & { matches: boolean | null; last: boolean })[]>`
    SELECT e.index::float8, kind, key, seq, type, at, case_id, by_name, matches, last, substr(hashes, 1, 32) AS hash
    FROM (
      SELECT *, ${allOf([...others, target.scanned, kind && sql`kind = ${kind}`])} AS matches,
        row_number() OVER (ORDER BY at DESC, index DESC) = ${scanned} AS last
      FROM log_entries WHERE account_id = ${account} AND ${range}
      ORDER BY at DESC, index DESC LIMIT ${scanned}
    ) e WHERE matches OR last ORDER BY at DESC, e.index DESC LIMIT ${limit + 1}`;

  const seen = rows.slice(0, limit);
  const end = seen.at(-1);
  return ok({
    items: await showEvents(
      runtime,
      account,
      seen.filter(({ matches }) => matches),
    ),
    next_cursor: end && (end.last || rows.length > limit) ? toCursor([end.at.getTime(), end.index]) : null,
  });
}
