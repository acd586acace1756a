import type { Assign, Assignment } from "@/lib/contracts/desk";
import { invalid, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { findSubject } from "./find-subject";
import { getAssignee } from "./get-assignee";

export async function assignSubject(
  runtime: Runtime,
  member: Member,
  id: string,
  { person_id: personId }: Assign,
): Promise<Result<Assignment>> {
  const { account: accountId } = member;
  const subject = await findSubject(runtime, accountId, id);
  if (!subject.ok) return subject;

  if (personId !== null) {
    const where = { accountId, personId, roles: { has: "operator" } };
    if (!(await runtime.prisma.membership.findFirst({ where })))
      return invalid({ path: "person_id", message: "is not an operator of this account" });
  }
  await runtime.prisma.$executeRaw`
    INSERT INTO desk_assignments (account_id, subject, person_id, changed_at)
    VALUES (${accountId}, ${subject.value}, ${personId}, now())
    ON CONFLICT (account_id, subject) DO UPDATE SET person_id = excluded.person_id, changed_at = now()`;
  return getAssignee(runtime, member, subject.value);
}
