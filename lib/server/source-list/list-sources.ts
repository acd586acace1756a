import { z } from "zod";
import type { Page } from "@/lib/contracts/fields";
import { LIMITS } from "@/lib/contracts/limits";
import { ok, type Result } from "@/lib/contracts/result";
import type { SourceFilter, SourceLine } from "@/lib/contracts/source-list";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { readCursor, toPage } from "../store/pages";
import { Prisma } from "../store/prisma/client";
import { PUBLICATION_COLUMNS, type PublicationRow, showPublication, WITH_LATEST } from "./latest-publication";

export const SourceKey = z.string().regex(/^[\w:-]+$/);

interface Row extends PublicationRow, Pick<SourceLine, "id" | "ref" | "facts"> {
  open_cases: number;
}

/** By ref, which never changes: in order of publication, a source could move past a reader who is paging. */
export async function listSources(
  { prisma }: Runtime,
  { account }: Member,
  { q, coverage, limit, cursor }: SourceFilter,
): Promise<Result<Page<SourceLine>>> {
  const after = readCursor(SourceKey, cursor);
  if (!after.ok) return after;

  const conditions = [Prisma.sql`s.account_id = ${account} AND s.ref <> ''`];
  if (q) conditions.push(Prisma.sql`strpos(lower(s.ref), lower(${q})) > 0`);
  if (coverage) conditions.push(Prisma.sql`s.coverage = ${coverage}`);
  if (after.value) {
    conditions.push(Prisma.sql`(left(s.ref, 200), s.id) >
      ((SELECT left(ref, 200) FROM sources WHERE account_id = ${account} AND id = ${after.value}), ${after.value})`);
  }
  const rows = await prisma.$queryRaw<Row[]>`
    SELECT s.id, s.ref, ${PUBLICATION_COLUMNS},
      CASE WHEN v.facts IS NULL THEN 'not-given' WHEN v.facts = '{}' THEN 'empty' ELSE 'given' END AS facts,
      (SELECT count(*)::int FROM (
        SELECT FROM case_links l JOIN cases c ON c.id = l.case_id AND c.kind = 'action'
        WHERE l.account_id = s.account_id AND fence = 'source:' || s.id
        LIMIT ${LIMITS.count + 1}) first) AS open_cases
    FROM (
      SELECT * FROM sources s WHERE ${Prisma.join(conditions, " AND ")}
      ORDER BY left(s.ref, 200), s.id LIMIT ${limit + 1}) s
    ${WITH_LATEST}
    ORDER BY left(s.ref, 200), s.id`;
  return ok(
    toPage(rows, limit, {
      key: ({ id }) => id,
      item: (row) => ({
        id: row.id,
        ref: row.ref,
        ...showPublication(row),
        facts: row.facts,
        open_cases: { count: Math.min(row.open_cases, LIMITS.count), more: row.open_cases > LIMITS.count },
      }),
    }),
  );
}
