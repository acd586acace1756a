import type { Stage } from "@/lib/contracts/notification-delivery";
import { NOTIFICATION_LIMITS } from "@/lib/contracts/notification-limits";
import type { Transaction } from "../../store/database";
import { newId } from "../../store/ids";
import type { Occasion } from "../read-news";

export interface NewDelivery extends Occasion {
  channel: string;
  recipient: string;
  stage: Stage;
  route: string;
  /** Why it will not be sent, if it will not. */
  skipped?: string;
}

/**
 * Tells no receiver the same thing twice. One that is about to be skipped, or has been, is made due afresh, since
 * its case may need that receiver again.
 */
export async function queueDeliveries(
  tx: Transaction,
  account: string,
  deliveries: NewDelivery[],
): Promise<void> {
  if (deliveries.length === 0) return;
  const rows = deliveries.map((each) => ({
    ...each,
    id: newId("msg"),
    route: each.stage === "first" ? "" : each.route,
  }));
  await tx.$executeRaw`
    INSERT INTO notification_deliveries AS d
      (id, account_id, channel_id, recipient, topic, about, since, stage, route_id, status, detail, due_at)
    SELECT DISTINCT ON (n.channel, n.recipient, n.about, n.since, n.stage, n.route)
      n.id, ${account}, n.channel, n.recipient, n.topic, n.about, n.since, n.stage, n.route,
      CASE WHEN n.skipped IS NULL THEN 'pending' ELSE 'skipped' END, n.skipped,
      greatest(date_trunc('milliseconds', clock_timestamp()), (
        SELECT max(tried_at) + ${NOTIFICATION_LIMITS.digestMs}::int * interval '1 millisecond'
        FROM notification_deliveries
        WHERE c.kind <> 'webhook' AND channel_id = n.channel AND recipient = n.recipient AND topic <> 'test'))
    FROM json_to_recordset(${JSON.stringify(rows)}::json) AS n(
      id text, channel text, recipient text, topic text, about text, since timestamptz, stage text, route text, skipped text)
    JOIN notification_channels c ON c.id = n.channel
    ON CONFLICT (channel_id, recipient, about, since, stage, route_id)
    DO UPDATE SET status = 'pending', detail = NULL, due_at = excluded.due_at
    WHERE excluded.status = 'pending' AND (d.status = 'skipped' OR d.status = 'pending' AND d.tried_at IS NULL)`;
}
