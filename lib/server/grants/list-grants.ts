import type { Page } from "@/lib/contracts/fields";
import type { Grant, GrantFilter } from "@/lib/contracts/grant";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { databaseNow } from "../store/database";
import { createdKey, olderThan, readCursor, TimeKey, toPage } from "../store/pages";
import { toGrant, WITH_GIVER } from "./to-grant";

export async function listGrants(
  { prisma }: Runtime,
  member: Member,
  filter: GrantFilter,
): Promise<Result<Page<Grant>>> {
  const after = readCursor(TimeKey, filter.cursor);
  if (!after.ok) return after;
  const now = await databaseNow(prisma);
  const rows = await prisma.grant.findMany({
    where: {
      accountId: member.account,
      endsAt: filter.state === "live" ? { gt: now } : { lte: now },
      ...olderThan(after.value),
    },
    include: WITH_GIVER,
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    take: filter.limit + 1,
  });
  return ok(toPage(rows, filter.limit, { key: createdKey, item: (row) => toGrant(row, now) }));
}
