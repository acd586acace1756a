// What the overview groups the row `c` by.
import type { Span } from "@/lib/contracts/overview";
import { Prisma } from "../store/prisma/client";

const SPAN_ENDS: Record<Exclude<Span, "longer">, string> = {
  "under-1m": "1 minute",
  "under-10m": "10 minutes",
  "under-1h": "1 hour",
  "under-1d": "24 hours",
  "under-7d": "168 hours",
};

function spanOf(interval: string): Prisma.Sql {
  const steps = Object.entries(SPAN_ENDS).map(([span, end]) => `WHEN ${interval} < '${end}' THEN '${span}'`);
  return Prisma.raw(`CASE ${steps.join(" ")} ELSE 'longer' END`);
}

/** A row for each `span`. What has had its status for that long came to have it later than `after`, and by `until`. */
export const AGES = Prisma.sql`(
  SELECT span, coalesce(now() - most, '-infinity') AS after, coalesce(now() - lag(most) OVER (ORDER BY n), 'infinity') AS until
  FROM unnest(${[...Object.keys(SPAN_ENDS), "longer"]}::text[], ${Object.values(SPAN_ENDS)}::interval[])
    WITH ORDINALITY spans (span, most, n))`;

export const AUTHORITY = Prisma.sql`coalesce(c.authority, 'none')`;

export const DECISION = Prisma.sql`coalesce(c.decision, CASE c.authority WHEN 'grant' THEN 'grant' ELSE 'undecided' END)`;

export const WAITED_MS = Prisma.sql`CASE WHEN c.decision IS NOT NULL THEN millis(c.decided_at) - millis(c.created_at) END`;

const WAIT = Prisma.sql`CASE
  WHEN c.decision IS NOT NULL THEN ${spanOf("c.decided_at - c.created_at")}
  WHEN c.authority IN ('rule', 'grant') THEN 'not-needed'
  WHEN c.status = 'needs-review' THEN 'waiting'
  WHEN c.status IN ('expired', 'cancelled') THEN c.status
  ELSE 'not-needed' END`;

/** An `upstream` invalidation only echoes another, which is counted under its own cause. */
const CAUSES = Prisma.sql`ARRAY(
  SELECT DISTINCT e.data->>'cause' FROM case_events e
  WHERE e.case_id = c.id AND e.type = 'obligation.invalidated' AND e.data->>'cause' <> 'upstream' ORDER BY 1)`;

/** One row, with the columns of `action_classes` that follow its key. */
export const CLASS = Prisma.sql`
  SELECT c.status, ${AUTHORITY} AS authority, ${DECISION} AS decision, c.settled_by, ${WAIT} AS wait,
    c.review_rules, ${CAUSES} AS causes`;
