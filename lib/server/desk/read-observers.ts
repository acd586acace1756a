import type { Observer } from "@/lib/contracts/desk";
import { DESK_TIMING } from "@/lib/contracts/desk-timing";
import type { Runtime } from "../runtime/runtime";
import { loadConfigInForce } from "../store/load-config";
import { Prisma } from "../store/prisma/client";

/** A contact after this moment shows that an observer is running. */
export const HEARD_AFTER = Prisma.sql`now() - ${DESK_TIMING.silenceMs}::int * interval '1 millisecond'`;

interface ObserverRow {
  name: string;
  has_key: boolean;
  seen_at: Date | null;
  silent: boolean;
  checks: number;
  sources: number;
  shared: number;
  since: Date | null;
  contradicted: number;
}

async function namedVerifiers(runtime: Runtime, accountId: string): Promise<string[]> {
  const { config } = await loadConfigInForce(runtime, accountId);
  return [...config.operations.values()].flatMap(({ checks }) =>
    checks.flatMap(({ terms }) => terms.verifier ?? []),
  );
}

/**
 * Every observer of an account, by name. One whose keys are revoked is listed only while something still
 * needs it. Work that any observer could do is nobody's fault while one of them is running.
 */
export async function readObservers(runtime: Runtime, account: string): Promise<Observer[]> {
  const rows = await runtime.prisma.$queryRaw<ObserverRow[]>`
    WITH keyed AS (
      SELECT DISTINCT name FROM keys WHERE account_id = ${account} AND kind = 'observer' AND revoked_at IS NULL
    ), work AS (
      SELECT observer, 'check' AS kind, count(*) AS n, min(since) AS since FROM work_items
      WHERE account_id = ${account} AND kind = 'check' GROUP BY observer
      UNION ALL
      SELECT s.observer, 'source', count(DISTINCT w.key), min(w.since) FROM work_items w
      LEFT JOIN sources s ON s.account_id = w.account_id AND s.id = w.key
      WHERE w.account_id = ${account} AND w.kind = 'source' GROUP BY s.observer
      UNION ALL
      SELECT NULL, 'effect', count(*), min(started_at) FROM cases
      WHERE account_id = ${account} AND status IN ('executing', 'unresolved')
    ), observers AS (
      SELECT name, k.name IS NOT NULL AS has_key, c.seen_at,
        k.name IS NULL OR c.seen_at IS NULL OR c.seen_at <= ${HEARD_AFTER} AS silent
      FROM (
        SELECT name FROM keyed
        UNION SELECT unnest(${await namedVerifiers(runtime, account)}::text[])
        UNION SELECT observer FROM work WHERE observer IS NOT NULL
      ) names
      LEFT JOIN keyed k USING (name)
      LEFT JOIN (SELECT name, seen_at FROM observer_contacts WHERE account_id = ${account}) c USING (name)
    ), contradictions AS (
      SELECT v.observer AS name, count(*)::int AS n FROM incidents i JOIN observations v ON v.id = i.observation_id
      WHERE i.account_id = ${account} AND i.kind = 'contradiction' GROUP BY v.observer
    )
    SELECT o.*, waiting.*, coalesce(x.n, 0) AS contradicted
    FROM observers o LEFT JOIN contradictions x USING (name), LATERAL (
      SELECT coalesce(sum(w.n) FILTER (WHERE w.observer = o.name AND w.kind = 'check'), 0)::int AS checks,
        coalesce(sum(w.n) FILTER (WHERE w.observer = o.name AND w.kind = 'source'), 0)::int AS sources,
        coalesce(sum(w.n) FILTER (WHERE w.observer IS NULL), 0)::int AS shared,
        min(w.since) AS since
      FROM work w
      WHERE w.observer = o.name OR (w.observer IS NULL AND o.has_key AND (SELECT bool_and(silent) FROM observers))
    ) waiting
    ORDER BY o.name COLLATE "C"`;

  return rows.map(({ name, has_key, seen_at, silent, checks, sources, shared, since, contradicted }) => ({
    name,
    has_key,
    last_contact: seen_at?.toISOString() ?? null,
    silent,
    waiting: { checks, sources, shared, since: since?.toISOString() ?? null },
    contradicted,
  }));
}
