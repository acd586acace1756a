import { publishViews } from "../records/publish-views";
import { subjectFence } from "../store/fences";
import type { Batch } from "./batch";
import { deleteFences } from "./drop-digests";
import type { Reach } from "./find-reach";

/** The records, and their terms in every state that has been published. What is left of a state is published anew. */
export async function eraseRecords({ tx, account }: Batch, { records, views }: Reach): Promise<void> {
  if (records.length === 0) return;
  const ids = records.map(({ id }) => id);
  await tx.record.deleteMany({ where: { id: { in: ids } } });
  await tx.$executeRaw`
    UPDATE source_versions SET facts = NULL
    WHERE account_id = ${account} AND source_id = ANY (${views.map(({ id }) => id)}::text[])
      AND ids_named_in(facts) && ${ids}::text[]`;

  const subjects = [...new Set(records.map(({ subject }) => subject))];
  for (const subject of subjects) {
    const refs = views.flatMap((view) => (view.subject === subject ? view.ref : []));
    await publishViews(tx, account, subject, refs);
  }
  await deleteFences(tx, account, subjects.map(subjectFence));
}
