import type { Overview } from "@/lib/contracts/overview";
import { OVERVIEW } from "@/lib/contracts/overview-limits";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { visibleTo } from "../store/find-cases";
import { Prisma } from "../store/prisma/client";
import { DECIDED, DIMENSIONS, ROOT_INVALIDATION } from "./dimensions";

interface Tallies extends Omit<Overview, "as_of" | "period" | "days" | "more_rules"> {
  /** By the day's number, from 1. */
  daily: Partial<Record<number, Overview["statuses"]>>;
}

/** How many rows of `rows` have each value of a column, as a JSON object. */
function tally(column: string, rows: string): Prisma.Sql {
  return Prisma.raw(`(
    SELECT coalesce(json_object_agg(value, n), '{}') FROM (
      SELECT ${column} AS value, count(*) AS n FROM ${rows} GROUP BY 1) counted
    WHERE value IS NOT NULL)`);
}

function waitMsAt(share: number): Prisma.Sql {
  return Prisma.sql`(
    SELECT extract(epoch FROM percentile_disc(${share}::float8) WITHIN GROUP (ORDER BY waited)) * 1000 FROM proposed)`;
}

/** One to spare, and those that are approved nearly always first, so that the limit cuts the others. */
const RULES = Prisma.sql`(
  SELECT coalesce(json_agg(json_build_object('id', id, 'rulings', rulings, 'nearly_always', nearly_always)
    ORDER BY nearly_always DESC, decided DESC, id), '[]')
  FROM (
    SELECT *, decided >= ${OVERVIEW.nearlyAlways.decisions}
      AND approved * 100 >= decided * ${OVERVIEW.nearlyAlways.percent} AS nearly_always
    FROM (
      SELECT id, json_object_agg(decision, n) AS rulings,
        coalesce(sum(n) FILTER (WHERE decision = 'approved'), 0) AS approved,
        coalesce(sum(n) FILTER (WHERE decision IN ('approved', 'edited', 'rejected')), 0) AS decided
      FROM (SELECT rule AS id, decision, count(*) AS n FROM proposed, unnest(review_rules) rule GROUP BY 1, 2) counted
      GROUP BY id) summed
    ORDER BY nearly_always DESC, decided DESC, id LIMIT ${OVERVIEW.rules + 1}) ranked)`;

/** One statement, so that all figures are of one moment and add up. */
export async function tallyCases(
  { prisma }: Runtime,
  member: Member,
  { where, dayStarts }: { where: Prisma.Sql; dayStarts: string[] },
): Promise<Tallies> {
  const [tallies] = await prisma.$queryRaw<[Tallies]>`
    WITH proposed AS (
      SELECT c.status, c.settled_by, c.review_rules, width_bucket(c.created_at, ${dayStarts}::timestamptz[]) AS day,
        ${DIMENSIONS.authority} AS authority, ${DIMENSIONS.decision} AS decision, ${DIMENSIONS.wait} AS wait,
        CASE WHEN ${DECIDED} THEN c.decided_at - c.created_at END AS waited
      FROM cases c WHERE ${where}
    ), invalidated AS (
      SELECT DISTINCT c.id, e.data->>'cause' AS cause
      FROM cases c JOIN case_events e ON e.case_id = c.id WHERE ${where} AND ${ROOT_INVALIDATION}
    ), unresolved AS (
      SELECT c.status_at, ${DIMENSIONS.age} AS age FROM cases c WHERE ${visibleTo(member)} AND c.status = 'unresolved'
    )
    SELECT (SELECT count(*)::int FROM proposed) AS total,
      ${tally("status", "proposed")} AS statuses,
      (SELECT coalesce(json_object_agg(day, statuses), '{}') FROM (
        SELECT day, json_object_agg(status, n) AS statuses
        FROM (SELECT day, status, count(*) AS n FROM proposed GROUP BY 1, 2) counted GROUP BY day) days) AS daily,
      ${tally("authority", "proposed")} AS authorities,
      json_build_object(
        'waits', ${tally("wait", "proposed")}, 'median_ms', ${waitMsAt(0.5)}, 'p90_ms', ${waitMsAt(0.9)}) AS decisions,
      ${tally("settled_by", "proposed WHERE status = 'completed'")} AS completions,
      json_build_object(
        'actions', (SELECT count(DISTINCT id) FROM invalidated),
        'causes', ${tally("cause", "invalidated")}) AS invalidations,
      ${RULES} AS rules,
      json_build_object(
        'ages', ${tally("age", "unresolved")},
        'oldest_since', (SELECT to_char(min(status_at), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') FROM unresolved)) AS unresolved`;
  return tallies;
}
