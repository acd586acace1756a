import { ChangeRequestState, type Change, type ChangeRequest } from "@/lib/contracts/change-request";
import type { Party } from "@/lib/contracts/fields";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import { digestOf } from "@/lib/domain/json/digest";
import { notFound } from "../access/admit";
import type { AccountWriter } from "../store/change-account";
import type { ChangeRequest as Row, Prisma } from "../store/prisma/client";

export const pendingAt = (now: Date): Prisma.ChangeRequestWhereInput => ({
  state: "pending",
  expiresAt: { gt: now },
});

export function showRequest(row: Row, now: Date): ChangeRequest {
  return {
    id: row.id,
    change: JSON.parse(row.change) as Change,
    state: row.state === "pending" && row.expiresAt <= now ? "expired" : ChangeRequestState.parse(row.state),
    requested_by: row.requestedBy as Party,
    approved_by: row.approvedBy as Party[],
    rejection: JSON.parse(row.rejection ?? "null") as ChangeRequest["rejection"],
    created_at: row.createdAt.toISOString(),
    expires_at: row.expiresAt.toISOString(),
  };
}

/** Only the approvals of those who are still admins count. */
export async function findPending(
  { tx, now }: AccountWriter,
  accountId: string,
  id: string,
): Promise<Result<ChangeRequest>> {
  const row = await tx.changeRequest.findUnique({ where: { id, accountId } });
  if (!row) return notFound("change request");
  const request = showRequest(row, now);
  if (request.state !== "pending") return refuse("wrong-status", `This change is ${request.state} already.`);
  const admins = await tx.membership.findMany({ where: { accountId, roles: { has: "admin" } } });
  const counts = (party: Party): boolean => admins.some(({ personId }) => personId === party.id);
  return ok({ ...request, approved_by: request.approved_by.filter(counts) });
}

/** Stores how a request now stands, and records the step that led there. */
export async function saveStep(
  { tx, record }: AccountWriter,
  step: "approved" | "rejected" | "outdated",
  request: ChangeRequest,
): Promise<ChangeRequest> {
  const { id, change, state, approved_by, rejection } = request;
  await tx.changeRequest.update({
    where: { id },
    data: { state, approvedBy: approved_by, rejection: rejection && JSON.stringify(rejection) },
  });
  await record({ type: `change.${step}`, request: id, kind: change.kind, digest: digestOf(change) });
  return request;
}
