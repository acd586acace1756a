import { durationMs } from "@/lib/contracts/duration";
import { ok } from "@/lib/contracts/result";
import type { Runtime } from "../../runtime/runtime";
import { transact } from "../../store/change-account";
import { readRoute } from "../stored-route";
import { queueDeliveries } from "./queue-deliveries";

const DUE_ROUTE = `
  SELECT r.id, r.account_id, r.document, l.checkpoint AS note, l.sealed_at, now()
  FROM notification_routes r JOIN logs l ON l.account_id = r.account_id
  WHERE r.topic = 'checkpoint' AND coalesce(r.quiet_until <= now(), true) AND l.checkpoint <> coalesce(r.last_note, '')
  LIMIT 1`;

interface DueRoute {
  id: string;
  account_id: string;
  document: string;
  note: string;
  sealed_at: Date;
  now: Date;
}

/** Queues the latest checkpoint for one route whose interval has passed and which has not had it. True if there was one. */
export async function routeCheckpoint(runtime: Runtime): Promise<boolean> {
  const {
    rows: [due],
  } = await runtime.pool.query<DueRoute>(DUE_ROUTE);
  if (!due) return false;
  const { id, document, note, now } = due;
  const { channel, every = "" } = readRoute(due);

  await transact(runtime, async (tx) => {
    // Of several processes, one finds the route as it was read.
    const { count } = await tx.notificationRoute.updateMany({
      where: { id, document, OR: [{ quietUntil: null }, { quietUntil: { lte: now } }] },
      data: { lastNote: note, quietUntil: new Date(now.getTime() + durationMs(every)) },
    });
    const delivery = {
      topic: "checkpoint",
      about: note,
      since: due.sealed_at,
      channel,
      recipient: "",
      route: id,
    };
    if (count > 0) await queueDeliveries(tx, due.account_id, [{ ...delivery, stage: "first" }]);
    return ok(null);
  });
  return true;
}
