import { ok } from "@/lib/contracts/result";
import type { PublishSource } from "@/lib/contracts/source";
import { STATEMENT_LIMITS } from "@/lib/contracts/statement-limits";
import { keyOf } from "@/lib/domain/json/digest";
import { SYSTEM } from "@/lib/domain/obligation/history";
import { showOptionalTime } from "@/lib/domain/obligation/show-obligation";
import { viewOf } from "@/lib/domain/record/state-ref";
import { nextChangeAt, publicationOf, resolveNow, versionOf } from "@/lib/domain/record/state-source";
import type { Runtime } from "../runtime/runtime";
import { recordPublication } from "../sources/record-publication";
import { transact } from "../store/change-account";
import { databaseNow, type Transaction } from "../store/database";
import { bumpFence, fenceOf, lockFences, subjectFence } from "../store/fences";
import { loadRecords } from "../store/load-statement";
import { readPublication } from "../store/stored-source";

async function publishAs(
  tx: Transaction,
  account: string,
  ref: string,
  said: Omit<PublishSource, "ref">,
): Promise<void> {
  const published = await recordPublication(tx, { account, party: SYSTEM }, ref, () => ok(said));
  if (!published.ok)
    throw new Error(`The state of ${ref} could not be published: ${published.refusal.detail}`);
}

export async function publishedVersion(
  db: Transaction,
  accountId: string,
  ref: string,
): Promise<string | null> {
  const latest = await db.publication.findFirst({
    where: { accountId, sourceId: keyOf(ref) },
    orderBy: { seq: "desc" },
  });
  // One that was erased is unavailable, and must be published again even if it has not changed.
  return latest && readPublication(latest).coverage.status !== "unavailable" ? latest.version : null;
}

/**
 * The caller holds the fences. A view that has not changed is left alone, unless `afresh`: even a publication of the
 * same version would tell of a record that is hidden from it.
 */
export async function publishViews(
  tx: Transaction,
  accountId: string,
  subject: string,
  refs: string[],
  afresh = false,
): Promise<void> {
  if (refs.length === 0) return;
  const now = (await databaseNow(tx)).getTime();
  const records = await loadRecords(tx, accountId, [subject]);
  for (const ref of refs) {
    const resolved = resolveNow(records, { viewer: [], ...viewOf(ref), subject }, now);
    if (afresh || versionOf(resolved) !== (await publishedVersion(tx, accountId, ref)))
      await publishAs(tx, accountId, ref, publicationOf(resolved));
    const key = { accountId, id: keyOf(ref) };
    const dueAt = showOptionalTime(nextChangeAt(resolved, now));
    await tx.stateView.upsert({
      where: { accountId_id: key },
      create: { ...key, ref, subject, dueAt },
      update: { dueAt },
    });
  }
}

/** Publishes a ref now, and keeps it published from then on. One that names no view, or one too many, is unavailable. */
export async function keepPublished(
  runtime: Runtime,
  accountId: string,
  ref: string,
  afresh = false,
): Promise<void> {
  const subject = viewOf(ref)?.subject;
  const id = keyOf(ref);
  await transact(runtime, async (tx) => {
    await lockFences(tx, accountId, [], [subjectFence(subject ?? ""), fenceOf({ kind: "source", key: id })]);
    const views =
      subject === undefined
        ? []
        : await tx.stateView.findMany({ where: { accountId, subject }, select: { id: true } });
    const isNew = !views.some((view) => view.id === id);
    if (subject === undefined || (isNew && views.length >= STATEMENT_LIMITS.subjectViews)) {
      await publishAs(tx, accountId, ref, { coverage: { status: "unavailable" } });
      return ok(null);
    }
    if (isNew) await bumpFence(tx, accountId, subjectFence(subject));
    await publishViews(tx, accountId, subject, [ref], afresh);
    return ok(null);
  });
}
