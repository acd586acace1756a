import type pg from "pg";

/** Counts stop here, so that a scrape stays cheap however bad things are. */
export const MAX_BACKLOG = 100_000;

/** For each kind, since when each of its items has waited. Each reads a partial index, a queue or a small table. */
const WAITING_SINCE = {
  overdue_timers: "SELECT due_at FROM cases WHERE due_at < now()",
  open_reviews: "SELECT status_at FROM cases WHERE status = 'needs-review'",
  unresolved_actions: "SELECT status_at FROM cases WHERE status = 'unresolved'",
  open_incidents: "SELECT raised_at FROM incidents WHERE closed_at IS NULL",
  unsealed_events: "SELECT queued_at FROM log_queue",
  due_notifications: "SELECT due_at FROM notification_outbox WHERE due_at < now()",
  pending_deliveries: "SELECT created_at FROM notification_deliveries WHERE status = 'pending'",
  failing_channels: "SELECT failing_since FROM notification_channels WHERE failing_since IS NOT NULL",
};

export type BacklogKind = keyof typeof WAITING_SINCE;

export interface Backlog {
  kind: BacklogKind;
  count: number;
  /** 0 when nothing waits. */
  oldestSeconds: number;
}

const BACKLOGS = Object.entries(WAITING_SINCE)
  .map(
    ([kind, items]) => `
      SELECT '${kind}' AS kind, count(*)::int AS count,
        greatest(extract(epoch FROM now() - min(since)), 0)::float8 AS "oldestSeconds"
      FROM (${items} LIMIT ${MAX_BACKLOG}) waiting (since)`,
  )
  .join(" UNION ALL ");

/** What waits on Obligo or on people, in all accounts together. */
export async function readBacklogs(db: pg.Pool | pg.ClientBase): Promise<Backlog[]> {
  return (await db.query<Backlog>(BACKLOGS)).rows;
}
