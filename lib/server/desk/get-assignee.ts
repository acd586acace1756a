import type { Assignment } from "@/lib/contracts/desk";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { Prisma } from "../store/prisma/client";
import { assigneeOf } from "./assignee-of";
import { findSubject } from "./find-subject";

export async function getAssignee(
  runtime: Runtime,
  { account }: Member,
  id: string,
): Promise<Result<Assignment>> {
  const subject = await findSubject(runtime, account, id);
  if (!subject.ok) return subject;
  const [assignment] = await runtime.prisma.$queryRaw<[Assignment]>`
    SELECT ${assigneeOf(account, Prisma.sql`${subject.value}`)} AS assignee`;
  return ok(assignment);
}
