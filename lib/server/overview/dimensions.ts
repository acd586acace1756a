// What the overview groups the row `c` by. Its lists filter by the same expressions, so the two cannot disagree.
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

export const DECIDED = Prisma.sql`c.decision IS NOT NULL`;

export const DIMENSIONS = {
  status: Prisma.sql`c.status`,
  authority: Prisma.sql`coalesce(c.authority, 'none')`,
  decision: Prisma.sql`coalesce(c.decision, CASE c.authority WHEN 'grant' THEN 'grant' ELSE 'undecided' END)`,
  settled_by: Prisma.sql`c.settled_by`,
  wait: Prisma.sql`CASE
    WHEN ${DECIDED} THEN ${spanOf("c.decided_at - c.created_at")}
    WHEN c.authority IN ('rule', 'grant') THEN 'not-needed'
    WHEN c.status = 'needs-review' THEN 'waiting'
    WHEN c.status IN ('expired', 'cancelled') THEN c.status
    ELSE 'not-needed' END`,
  age: spanOf("now() - c.status_at"),
};

/** Of the event `e`. An `upstream` invalidation only echoes another, which is counted under its own cause. */
export const ROOT_INVALIDATION = Prisma.sql`e.type = 'obligation.invalidated' AND e.data->>'cause' <> 'upstream'`;
