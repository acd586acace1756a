import type { Permission } from "@/lib/contracts/access";
import type { Incident } from "@/lib/contracts/incident";
import { mapResult, type Result } from "@/lib/contracts/result";
import { notFound } from "../access/admit";
import type { Caller, Member } from "../access/caller";
import { enterAccountOf } from "../access/enter-account";
import { erasedOrMissing } from "../erasure/tombstones";
import type { Runtime } from "../runtime/runtime";
import type { Incident as IncidentRow } from "../store/prisma/client";
import { readIncident } from "../store/stored-effects";

export async function findIncident(
  runtime: Runtime,
  caller: Caller,
  id: string,
  permission: Permission,
): Promise<Result<{ row: IncidentRow; member: Member }>> {
  const row = await runtime.prisma.incident.findUnique({ where: { id } });
  if (!row) return notFound("incident");
  const member = await enterAccountOf(runtime, caller, {
    account: row.accountId,
    permission,
    noun: "incident",
  });
  if (member.ok && row.body === "") return erasedOrMissing(runtime.prisma, row.accountId, id, "incident");
  return mapResult(member, (member) => ({ row, member }));
}

export async function getIncident(runtime: Runtime, caller: Caller, id: string): Promise<Result<Incident>> {
  return mapResult(await findIncident(runtime, caller, id, "account.read"), ({ row }) => readIncident(row));
}
