import type { ChangeRequest, ChangeRequestFilter } from "@/lib/contracts/change-request";
import type { Page } from "@/lib/contracts/fields";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { databaseNow } from "../store/database";
import { createdKey, olderThan, readCursor, TimeKey, toPage } from "../store/pages";
import { pendingAt, showRequest } from "./stored-request";

export async function listChangeRequests(
  { prisma }: Runtime,
  { account }: Member,
  { limit, cursor, state }: ChangeRequestFilter,
): Promise<Result<Page<ChangeRequest>>> {
  const after = readCursor(TimeKey, cursor);
  if (!after.ok) return after;
  const now = await databaseNow(prisma);
  const rows = await prisma.changeRequest.findMany({
    where: {
      accountId: account,
      ...(state === "pending" ? pendingAt(now) : { NOT: pendingAt(now) }),
      ...olderThan(after.value),
    },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    take: limit + 1,
  });
  return ok(toPage(rows, limit, { key: createdKey, item: (row) => showRequest(row, now) }));
}
