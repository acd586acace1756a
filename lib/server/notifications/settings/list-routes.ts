import type { NotificationRoute } from "@/lib/contracts/notification-route";
import { ok, type Result } from "@/lib/contracts/result";
import { routeWarnings, type KnownNames } from "@/lib/domain/notification/check-route";
import type { Member } from "../../access/caller";
import { configInForce } from "../../config/get-config";
import type { Runtime } from "../../runtime/runtime";
import type { Transaction } from "../../store/database";
import { readRoute } from "../stored-route";

const RECENT_CASES = 1000;

export async function knownNames(db: Transaction, accountId: string): Promise<KnownNames> {
  const { config } = await configInForce(db, accountId);
  const members = await db.membership.findMany({ where: { accountId }, select: { groups: true } });
  const named = await db.$queryRaw<{ name: string }[]>`
    (SELECT operation AS name FROM cases WHERE account_id = ${accountId} ORDER BY created_at DESC LIMIT ${RECENT_CASES})
    UNION SELECT name FROM definitions WHERE account_id = ${accountId}
    UNION SELECT name FROM document_versions WHERE account_id = ${accountId} AND kind = 'contract'`;
  return {
    operations: [...Object.keys(config.operations ?? {}), ...named.map(({ name }) => name)],
    reviewRules: (config.rules ?? []).filter(({ effect }) => effect === "review").map(({ id }) => id),
    groups: members.flatMap(({ groups }) => groups),
  };
}

export async function listRoutes(
  { prisma }: Runtime,
  { account }: Member,
): Promise<Result<{ items: NotificationRoute[] }>> {
  const rows = await prisma.notificationRoute.findMany({
    where: { accountId: account },
    orderBy: { id: "asc" },
  });
  const known = await knownNames(prisma, account);
  const items = rows.map((row) => {
    const route = readRoute(row);
    return { id: row.id, ...route, warnings: routeWarnings(route, known) };
  });
  return ok({ items });
}
