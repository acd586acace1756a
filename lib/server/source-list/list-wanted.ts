import type { Page, PageQuery } from "@/lib/contracts/fields";
import { ok, type Result } from "@/lib/contracts/result";
import type { WantedSource } from "@/lib/contracts/source-list";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { readCursor, toPage } from "../store/pages";
import { SourceKey } from "./list-sources";

export async function listWanted(
  { prisma }: Runtime,
  { account }: Member,
  { limit, cursor }: PageQuery,
): Promise<Result<Page<WantedSource>>> {
  const after = readCursor(SourceKey, cursor);
  if (!after.ok) return after;
  const rows = await prisma.$queryRaw<(Omit<WantedSource, "since"> & { since: Date })[]>`
    SELECT w.key AS id, min(w.ref) AS ref, count(*)::int AS open_cases, min(w.since) AS since
    FROM work_items w
    WHERE w.account_id = ${account} AND w.kind = 'source' AND w.key > ${after.value ?? ""}
      AND NOT EXISTS (SELECT FROM sources s WHERE s.account_id = w.account_id AND s.id = w.key)
    GROUP BY w.key ORDER BY w.key LIMIT ${limit + 1}`;
  return ok(
    toPage(rows, limit, { key: ({ id }) => id, item: (row) => ({ ...row, since: row.since.toISOString() }) }),
  );
}
