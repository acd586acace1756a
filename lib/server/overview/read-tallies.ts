import type { Overview } from "@/lib/contracts/overview";
import type { ClassCount } from "@/lib/domain/overview/figures";
import type { Runtime } from "../runtime/runtime";
import { Prisma } from "../store/prisma/client";
import { AGES } from "./dimensions";
import { proposedIn } from "./figure-conditions";
import { type Between, sumTallies } from "./slices";

interface Tallies extends Pick<Overview["decisions"], "median_ms" | "p90_ms"> {
  /** No action that was counted was proposed after this. */
  as_of: Date;
  classes: ClassCount[];
  /** By the day's place in the list. */
  daily: Partial<Record<number, Overview["statuses"]>>;
  ages: Overview["unresolved"]["ages"];
  oldest_since: Date | null;
}

/** By nearest rank. The tallies tell in which band it lies, and only that band's actions are gone through. */
function waitMsAt(share: number, account: string, period: Between): Prisma.Sql {
  return Prisma.sql`(
    SELECT (
      SELECT waited_ms::float8 FROM counted_actions c
      WHERE account_id = ${account} AND c.waited_ms >= band.least AND ${proposedIn(period)}
      ORDER BY c.waited_ms OFFSET rank - band.before - 1 LIMIT 1)
    FROM (SELECT ceil(sum(count) * ${share}::numeric)::bigint AS rank FROM bands) sought
    JOIN bands band ON rank > band.before AND rank <= band.before + band.count)`;
}

/** One statement, so that all figures are of one moment and add up. */
export async function readTallies(
  { prisma }: Runtime,
  account: string,
  period: Between & { days: Between[] },
): Promise<Tallies> {
  const unresolved = Prisma.sql`FROM cases WHERE account_id = ${account} AND status = 'unresolved'`;
  const [tallies] = await prisma.$queryRaw<[Tallies]>`
    WITH bands AS (
      SELECT key::bigint AS least, count, sum(count) OVER (ORDER BY key::bigint) - count AS before
      FROM (${sumTallies(account, "wait", [period])}) sums
    )
    SELECT date_trunc('milliseconds', clock_timestamp()) AS as_of,
      (SELECT coalesce(json_agg(classes), '[]') FROM (
        SELECT status, authority, decision, settled_by, wait, review_rules, causes, count
        FROM (${sumTallies(account, "class", [period])}) sums
        JOIN action_classes ON account_id = ${account} AND id = key) classes) AS classes,
      (SELECT coalesce(json_object_agg(period, statuses), '{}') FROM (
        SELECT period, json_object_agg(key, count) AS statuses
        FROM (${sumTallies(account, "status", period.days)}) sums GROUP BY period) days) AS daily,
      ${waitMsAt(0.5, account, period)} AS median_ms,
      ${waitMsAt(0.9, account, period)} AS p90_ms,
      (SELECT coalesce(json_object_agg(span, count) FILTER (WHERE count > 0), '{}')
       FROM ${AGES} ages, LATERAL (SELECT count(*) ${unresolved} AND status_at > after AND status_at <= until) aged) AS ages,
      (SELECT min(status_at) ${unresolved}) AS oldest_since`;
  return tallies;
}
