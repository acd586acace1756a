import type { Collection } from "@/lib/contracts/collection";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import { notFound } from "../access/admit";
import type { Member } from "../access/caller";
import { readmit } from "../access/readmit";
import { showCohort } from "../cohorts/get-cohort";
import type { Runtime } from "../runtime/runtime";
import { lockAccount, transact } from "../store/change-account";
import { getCollection } from "./get-collection";

export async function deleteCollection(
  runtime: Runtime,
  member: Member,
  name: string,
): Promise<Result<Collection>> {
  const shown = await getCollection(runtime, member, name);
  if (!shown.ok) return shown;
  return transact(runtime, async (tx) => {
    // Imports and new cohorts hold this row too, so none is under way once it is had.
    const [held] = await tx.$queryRaw<{ id: string }[]>`
      SELECT id FROM collections WHERE account_id = ${member.account} AND name = ${name} FOR UPDATE`;
    if (!held) return notFound("collection");
    const kept = await tx.cohortMember.findFirst({
      where: { trace: { collectionId: held.id } },
      select: { cohort: true },
    });
    if (kept)
      return refuse(
        "conflict",
        `The cohort “${showCohort(kept.cohort).name}” holds traces of this collection, and no trace leaves a cohort. Delete the cohort first.`,
      );
    const traces = await tx.trace.findMany({ where: { collectionId: held.id }, select: { id: true } });
    await tx.collection.delete({ where: held });
    // Last, since the account's cases wait while its fence is held. Holds are placed behind it.
    const { record } = await lockAccount(tx, member.account, member.party);
    const admitted = await readmit(tx, member);
    if (!admitted.ok) return admitted;
    const holds = await tx.hold.findMany({ where: { accountId: member.account, kind: "trace" } });
    const onHold = new Set(holds.map(({ key }) => key));
    const guarded = traces.find(({ id }) => onHold.has(id));
    if (guarded)
      return refuse(
        "conflict",
        `Its trace ${guarded.id} is under a hold, which an admin must release first.`,
      );
    await record({ type: "collection.deleted", name });
    return ok(shown.value);
  });
}
