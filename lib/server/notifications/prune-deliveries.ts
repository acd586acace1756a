import { NOTIFICATION_LIMITS } from "@/lib/contracts/notification-limits";
import type { Runtime } from "../runtime/runtime";
import { Prisma } from "../store/prisma/client";

const BATCH = 5000;

/** Counts from the last attempt, so one that was given up can be sent again for the whole period. */
export async function pruneDeliveries({ prisma }: Runtime): Promise<boolean> {
  const cutoff = Prisma.sql`now() - ${NOTIFICATION_LIMITS.keptMs}::bigint * interval '1 millisecond'`;
  const deleted = await prisma.$executeRaw`
    DELETE FROM notification_deliveries WHERE id IN (
      SELECT d.id FROM accounts a JOIN notification_deliveries d ON d.account_id = a.id AND d.created_at < ${cutoff}
      WHERE d.status <> 'pending' AND coalesce(d.tried_at < ${cutoff}, true) LIMIT ${BATCH})`;
  return deleted === BATCH;
}
