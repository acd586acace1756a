import { ERASED } from "@/lib/contracts/erasure-limits";
import type { Judgement } from "@/lib/domain/trace/judgement";
import { readJudgement, type VerdictRow } from "../cohorts/stored-verdict";
import type { ImportLine } from "../collections/read-import";
import type { Transaction } from "../store/database";
import { Prisma } from "../store/prisma/client";
import type { Batch } from "./batch";

/** Waits for any import that could add a part to one of these. It comes before the fences, since an import can be slow. */
export async function holdCollections(tx: Transaction, traces: string[]): Promise<void> {
  await tx.$executeRaw`
    SELECT FROM collections WHERE id IN (SELECT collection_id FROM traces WHERE id = ANY (${traces}::text[]))
    ORDER BY id FOR UPDATE`;
}

function withoutText({ outcome, effects, operations, objections }: Judgement, name: string): Judgement {
  const reason = "The reason was erased with the trace.";
  const bare = objections.map((objection) => objection && { status: objection.status, events: [], reason });
  return { name, outcome, task: null, effects, operations, objections: bare };
}

/** The members `m` keep their verdicts, so no cohort's figures change. */
export async function eraseVerdicts(tx: Transaction, account: string, members: Prisma.Sql): Promise<void> {
  const rows = await tx.$queryRaw<(VerdictRow & { cohort_id: string; run_id: string | null })[]>`
    SELECT v.cohort_id, v.number, v.body, m.run_id FROM cohort_members m
    JOIN cohort_verdicts v USING (cohort_id, number) JOIN cohorts j ON j.id = m.cohort_id
    WHERE j.account_id = ${account} AND ${members}`;
  const bare = rows.map((row) => ({
    ...row,
    body: JSON.stringify(withoutText(readJudgement(row), row.run_id ?? ERASED)),
  }));
  await tx.$executeRaw`
    UPDATE cohort_verdicts v SET body = bare.body
    FROM json_to_recordset(${JSON.stringify(bare)}::text::json) AS bare (cohort_id text, number int, body text)
    WHERE (v.cohort_id, v.number) = (bare.cohort_id, bare.number)`;
}

/**
 * An import's faults quote traces without saying which, so the collection's all go. A file's name goes with the last of
 * the traces that it added, which were made in its transaction and so have its time.
 */
async function eraseImportLines(tx: Transaction, traces: string[]): Promise<void> {
  const rows = await tx.$queryRaw<{ id: string; line: string; emptied: boolean }[]>`
    WITH erased AS (SELECT collection_id, created_at FROM traces WHERE id = ANY (${traces}::text[]))
    SELECT * FROM (
      SELECT id, line, (collection_id, created_at) IN (SELECT * FROM erased) AND NOT EXISTS (
        SELECT FROM traces t
        WHERE (t.collection_id, t.created_at) = (i.collection_id, i.created_at) AND t.erased_at IS NULL) AS emptied
      FROM trace_imports i WHERE collection_id IN (SELECT collection_id FROM erased)
    ) imports WHERE emptied OR strpos(line, '"faults":[]') = 0`;
  for (const { id, line, emptied } of rows) {
    const bare: ImportLine = {
      ...(JSON.parse(line) as ImportLine),
      faults: [],
      ...(emptied && { filename: ERASED }),
    };
    await tx.traceImport.update({ where: { id }, data: { line: JSON.stringify(bare) } });
  }
}

/** Each row stays, since no trace leaves a cohort. Without its key, a part that comes later begins another trace. */
export async function eraseTraces({ tx, account, now }: Batch, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await tx.$executeRaw`
    UPDATE traces SET erased_at = ${now}, name = ${JSON.stringify(ERASED)}, key = id WHERE id = ANY (${ids}::text[])`;
  await tx.tracePart.deleteMany({ where: { traceId: { in: ids } } });
  await eraseVerdicts(tx, account, Prisma.sql`m.trace_id = ANY (${ids}::text[])`);
  await eraseImportLines(tx, ids);
}
