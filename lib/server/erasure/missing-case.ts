import { rolesPermit, type Permission } from "@/lib/contracts/access";
import type { Refused } from "@/lib/contracts/result";
import { notFound } from "../access/admit";
import type { Caller, Member } from "../access/caller";
import { enterAccountOf } from "../access/enter-account";
import type { Runtime } from "../runtime/runtime";
import { visibleTo } from "../store/find-cases";
import { Prisma } from "../store/prisma/client";
import { readerKeys } from "../store/stored-report";
import { findErased } from "./tombstones";

type Kind = "action" | "report" | "statement";

/** Whether the member could open the case `c` while it had its content. */
function couldSee(member: Member, kind: Kind): Prisma.Sql {
  const { party, roles, groups } = member;
  if (party.kind === "observer" || party.kind === "auditor") return Prisma.sql`true`;
  if (kind !== "report" || party.kind !== "person" || rolesPermit(roles, "report.inspect"))
    return visibleTo(member, kind);
  return Prisma.sql`EXISTS (
    SELECT FROM reports WHERE case_id = c.id AND audience && ${readerKeys({ id: party.id, groups })}::text[])`;
}

/** Why a case could not be loaded. Only somebody who could have opened it is told that it was erased. */
export async function missingCase(
  runtime: Runtime,
  caller: Caller,
  { id, kind, permission }: { id: string; kind: Kind; permission: Permission },
): Promise<Refused> {
  const { prisma } = runtime;
  const row = await prisma.case.findFirst({
    where: { id, kind, erasedAt: { not: null } },
    select: { accountId: true, status: true },
  });
  if (!row) return notFound(kind);
  const member = await enterAccountOf(runtime, caller, { account: row.accountId, permission, noun: kind });
  if (!member.ok) return member;
  const [seen] = await prisma.$queryRaw<unknown[]>`
    SELECT 1 FROM cases c WHERE c.id = ${id} AND ${couldSee(member.value, kind)}`;
  const noun = `${kind}, whose status was ${row.status},`;
  return (seen ? await findErased(prisma, row.accountId, id, noun) : undefined) ?? notFound(kind);
}
