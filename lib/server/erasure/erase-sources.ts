import type { Erasable } from "@/lib/contracts/erasure";
import { ok } from "@/lib/contracts/result";
import { DATASET_REF_PREFIX } from "@/lib/domain/dataset/dataset";
import { SYSTEM } from "@/lib/domain/obligation/history";
import { showOptionalTime } from "@/lib/domain/obligation/show-obligation";
import { recordPublication } from "../sources/record-publication";
import type { Transaction } from "../store/database";
import { subjectFence } from "../store/fences";
import { Prisma } from "../store/prisma/client";
import type { Batch } from "./batch";
import { deleteFences } from "./drop-digests";
import { findReach, type Reach } from "./find-reach";

/** So that whatever reads it next waits for an observer, and does not go on without the facts. */
export async function publishUnavailable({ tx, account }: Batch, ref: string): Promise<void> {
  const published = await recordPublication(tx, { account, party: SYSTEM }, ref, (latest) =>
    // Nothing was observed, and a later time would refuse the observer's next reading.
    ok({
      coverage: { status: "unavailable" },
      observed_at: showOptionalTime(latest?.observedAt) ?? undefined,
    }),
  );
  if (!published.ok) throw new Error(`An erased source could not be published: ${published.refusal.detail}`);
}

/** A source that others still cite keeps its ref and its present facts. */
async function eraseOldVersions({ tx, account }: Batch, cited: Reach["cited"]): Promise<void> {
  await tx.$executeRaw`
    UPDATE source_versions v SET facts = NULL
    FROM json_to_recordset(${JSON.stringify(cited)}::text::json) AS cited (source text, version text)
    JOIN sources s ON (s.account_id, s.id) = (${account}, cited.source)
    JOIN publications p ON (p.account_id, p.source_id, p.seq) = (s.account_id, s.id, s.seq)
    WHERE (v.account_id, v.source_id, v.version) = (s.account_id, s.id, cited.version)
      AND v.facts IS NOT NULL AND v.version <> p.version AND NOT is_cited(s.account_id, s.id, v.version)`;
}

/** The sources `s` that go unless something cites them. A dataset, or the state of a subject that keeps a record, is there for more. */
function sourcesReached(account: string, { cited, views, records }: Reach): Prisma.Sql {
  const reached = [...cited.map(({ source }) => source), ...views.map(({ id }) => id)];
  return Prisma.sql`sources s
    WHERE s.account_id = ${account} AND s.id = ANY (${reached}::text[]) AND s.ref <> ''
      AND NOT starts_with(s.ref, ${DATASET_REF_PREFIX}) AND NOT EXISTS (
        SELECT FROM state_views v JOIN records r USING (account_id, subject)
        WHERE (v.account_id, v.id) = (s.account_id, s.id) AND r.id <> ALL (${records.map(({ id }) => id)}::text[]))`;
}

/** How many sources would go whole with these. It needs a transaction of its own. */
export async function countSourcesGoing(
  tx: Transaction,
  account: string,
  going: Erasable[],
): Promise<number> {
  const reach = await findReach(tx, account, going);
  // As in `is_cited`, which cannot leave out the cases that are going.
  await tx.$executeRaw`SET LOCAL enable_seqscan = off`;
  const [{ sources }] = await tx.$queryRaw<[{ sources: number }]>`
    SELECT count(*)::int AS sources FROM ${sourcesReached(account, reach)} AND NOT EXISTS (
      SELECT FROM case_words
      WHERE words @@ citing(s.account_id, s.id, NULL) AND case_id <> ALL (${going.map(({ id }) => id)}::text[])
      OFFSET 0)`;
  return sources;
}

/** Erases what only erased cases cited, and gives the ids of the sources that went whole. */
export async function eraseSources(batch: Batch, reach: Reach): Promise<string[]> {
  const { tx, account: accountId } = batch;
  if (reach.cited.length + reach.views.length === 0) return [];
  await eraseOldVersions(batch, reach.cited);

  const unused = await tx.$queryRaw<{ id: string; ref: string }[]>`
    SELECT id, ref FROM ${sourcesReached(accountId, reach)} AND NOT is_cited(account_id, id, NULL)`;
  const ids = unused.map(({ id }) => id);
  for (const { ref } of unused) await publishUnavailable(batch, ref);
  await tx.sourceVersion.updateMany({ where: { accountId, sourceId: { in: ids } }, data: { facts: null } });
  await tx.source.updateMany({ where: { accountId, id: { in: ids } }, data: { ref: "" } });

  const unviewed = await tx.$queryRaw<{ subject: string }[]>`
    DELETE FROM state_views WHERE account_id = ${accountId} AND id = ANY (${ids}::text[]) RETURNING subject`;
  const fences = unviewed.map(({ subject }) => subjectFence(subject));
  await deleteFences(tx, accountId, fences);
  return ids;
}
