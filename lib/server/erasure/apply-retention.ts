import { ok } from "@/lib/contracts/result";
import { SYSTEM } from "@/lib/domain/obligation/history";
import { counted } from "@/lib/domain/text/phrases";
import type { Runtime } from "../runtime/runtime";
import { lockAccount, transact } from "../store/change-account";
import { databaseNow } from "../store/database";
import { planSelected } from "./preview-erasure";
import { expiryLine, selectExpired } from "./select-expired";
import { openErasure } from "./stored-erasure";

/**
 * Begins a pass for one account whose time has come. Passes follow one another until one finds nothing, since
 * erasing a statement can free a material, and the account then waits for the next day. Returns whether it found one.
 */
export async function applyRetention(runtime: Runtime): Promise<boolean> {
  const { prisma } = runtime;
  const [due] = await prisma.$queryRaw<{ accountId: string; days: number }[]>`
    UPDATE retentions SET next_at = now() + interval '10 minutes' WHERE account_id = (
      SELECT account_id FROM retentions r WHERE next_at <= now() AND NOT EXISTS (
        SELECT FROM erasures WHERE account_id = r.account_id AND finished_at IS NULL AND expired_before IS NOT NULL)
      ORDER BY next_at LIMIT 1 FOR UPDATE SKIP LOCKED)
    RETURNING account_id AS "accountId", days`;
  if (!due) return false;

  const { accountId, days } = due;
  const now = await databaseNow(prisma);
  const expiredBefore = expiryLine(now, days);
  const plan = await planSelected(prisma, accountId, selectExpired(accountId, expiredBefore));
  const nextAt = plan.going.length > 0 ? now : expiryLine(now, -1);

  await transact(runtime, async (tx) => {
    const writer = await lockAccount(tx, accountId, SYSTEM);
    const { count: stands } = await tx.retention.updateMany({ where: due, data: { nextAt } });
    const reason = `Older than the retention period of ${counted(days, "day")}.`;
    const asked = { kind: "retention", subject: null, reason, by: SYSTEM } as const;
    if (stands && plan.going.length > 0) await openErasure(writer, { accountId, expiredBefore }, asked, plan);
    return ok(null);
  });
  return true;
}
