import type { Cohort } from "@/lib/contracts/cohort";
import type { Result } from "@/lib/contracts/result";
import { notFound } from "../access/admit";
import type { Member } from "../access/caller";
import { readmit } from "../access/readmit";
import type { Runtime } from "../runtime/runtime";
import { lockAccount, transact } from "../store/change-account";
import { getCohort } from "./get-cohort";

export async function deleteCohort(runtime: Runtime, member: Member, id: string): Promise<Result<Cohort>> {
  const cohort = await getCohort(runtime, member, id);
  if (!cohort.ok) return cohort;
  return transact(runtime, async (tx) => {
    const { count } = await tx.cohort.deleteMany({ where: { id } });
    if (count === 0) return notFound("cohort");
    // Last, since the account's cases wait while its fence is held.
    const { record } = await lockAccount(tx, member.account, member.party);
    const admitted = await readmit(tx, member);
    if (!admitted.ok) return admitted;
    await record({ type: "cohort.deleted", cohort: id, traces: cohort.value.traces });
    return cohort;
  });
}
