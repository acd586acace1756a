import { z } from "zod";
import type { Page, PageQuery } from "@/lib/contracts/fields";
import type { JsonObject } from "@/lib/contracts/json";
import { ok, type Result } from "@/lib/contracts/result";
import type { SourceChange } from "@/lib/contracts/source-list";
import { notFound } from "../access/admit";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { readCursor, toCursor } from "../store/pages";
import { PUBLICATION_COLUMNS, type PublicationRow, showPublication } from "./latest-publication";

/** Each holds two sets of facts. */
const CHANGES_PER_PAGE = 20;
/** An observer may repeat itself without end, so a page reads only this far back, and may be empty. */
const PUBLICATIONS_PER_PAGE = 5000;

interface Row extends PublicationRow {
  seq: number;
  facts: JsonObject | null;
  version_before: string | null;
  facts_before: JsonObject | null;
}

export async function listChanges(
  { prisma }: Runtime,
  { account }: Member,
  id: string,
  query: PageQuery,
): Promise<Result<Page<SourceChange>>> {
  const cursor = readCursor(z.int32().min(1), query.cursor);
  if (!cursor.ok) return cursor;
  const source = await prisma.source.findUnique({ where: { accountId_id: { accountId: account, id } } });
  if (!source) return notFound("source");

  const limit = Math.min(query.limit, CHANGES_PER_PAGE);
  const newest = cursor.value ?? source.seq;
  const floor = Math.max(newest - PUBLICATIONS_PER_PAGE, 0);
  const rows = await prisma.$queryRaw<Row[]>`
    SELECT p.seq, ${PUBLICATION_COLUMNS}, p.version_before, v.facts::json, b.facts::json AS facts_before
    FROM (
      SELECT * FROM (
        SELECT *, lag(version) OVER earlier AS version_before, lag(coverage) OVER earlier AS coverage_before
        FROM publications WHERE account_id = ${account} AND source_id = ${id} AND seq BETWEEN ${floor} AND ${newest}
        WINDOW earlier AS (ORDER BY seq)) paired
      WHERE seq > ${floor} AND (version, coverage) IS DISTINCT FROM (version_before, coverage_before)
      ORDER BY seq DESC LIMIT ${limit + 1}) p
    LEFT JOIN source_versions v ON (v.account_id, v.source_id, v.version) = (p.account_id, p.source_id, p.version)
    LEFT JOIN source_versions b ON (b.account_id, b.source_id, b.version) = (p.account_id, p.source_id, p.version_before)
    ORDER BY p.seq DESC`;

  const next = rows[limit]?.seq ?? floor;
  return ok({
    items: rows.slice(0, limit).map((row) => ({
      seq: row.seq,
      ...showPublication(row),
      facts: row.facts,
      before: row.seq === 1 ? null : { version: row.version_before, facts: row.facts_before },
    })),
    next_cursor: next > 0 ? toCursor(next) : null,
  });
}
