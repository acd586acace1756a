import { RUN_LIMITS } from "@/lib/contracts/run-limits";
import type { Transaction } from "../store/database";
import { Prisma } from "../store/prisma/client";
import { RunPin } from "./run-pin";

interface RunFilter {
  actor?: string;
  since?: string;
  until?: string;
}

/** All by which a run is seen: its own calls, those that it carried on, and its answers. */
function signsOfRuns(account: string): Prisma.Sql {
  return Prisma.sql`
    SELECT run_id, actor, created_at AS at FROM cases
    WHERE account_id = ${account} AND kind = 'action' AND run_id IS NOT NULL
    UNION ALL
    SELECT later_run_id, actor, made_at FROM calls WHERE account_id = ${account} AND later_run_id IS NOT NULL
    UNION ALL
    SELECT run_id, actor, at FROM run_answers WHERE account_id = ${account}`;
}

/** An expression that gives a `RunPin`. A bare `max(id)` could be planned as a walk back through the rows of all runs. */
function pinOf(account: string, runId: string | Prisma.Sql): Prisma.Sql {
  const most = RUN_LIMITS.tracedCalls + 1;
  return Prisma.sql`jsonb_build_object(
    'at', floor(extract(epoch FROM statement_timestamp()) * 1000),
    'calls', (
      SELECT coalesce(jsonb_agg(jsonb_build_array(
        id, (SELECT max(seq) FROM case_events WHERE case_id = c.id), floor(extract(epoch FROM carried_at) * 1000)
      ) ORDER BY coalesce(carried_at, created_at), id), '[]')
      FROM (
        (SELECT id, created_at, NULL::timestamptz AS carried_at FROM cases
         WHERE account_id = ${account} AND run_id = ${runId} AND kind = 'action' ORDER BY created_at, id LIMIT ${most})
        UNION ALL
        (SELECT c.id, c.created_at, min(k.made_at) FROM calls k
         JOIN cases c ON c.account_id = k.account_id AND c.actor = k.actor AND c.request_id = k.action_request_id
         WHERE k.account_id = ${account} AND k.later_run_id = ${runId} GROUP BY c.id)
        LIMIT ${most}
      ) c),
    'answer', (SELECT max(id + 0) FROM run_answers WHERE account_id = ${account} AND run_id = ${runId}),
    'grade', (SELECT max(id + 0) FROM run_grades WHERE account_id = ${account} AND run_id = ${runId}))`;
}

/**
 * Rows `(number, run_id, pin)` for the runs that were first seen in the period, oldest first. With an actor,
 * only those in which it took part, though each is pinned whole.
 */
export function pinnedRuns(account: string, { actor, since, until }: RunFilter, limit: number): Prisma.Sql {
  const signs = signsOfRuns(account);
  // The OFFSET keeps this a look-up in each run's index, where the planner might read every action instead.
  const hasSign = (where: Prisma.Sql): Prisma.Sql =>
    Prisma.sql`EXISTS (SELECT FROM (${signs}) sign WHERE sign.run_id = seen.run_id AND ${where} OFFSET 0)`;
  return Prisma.sql`
    SELECT (row_number() OVER (ORDER BY first_at, run_id))::int AS number, run_id,
      ${pinOf(account, Prisma.sql`runs.run_id`)} AS pin
    FROM (
      SELECT * FROM (
        SELECT run_id, min(at) AS first_at FROM (${signs}) sign
        WHERE at >= ${since ?? "-infinity"}::timestamptz AND at < ${until ?? "infinity"}::timestamptz
        GROUP BY run_id ORDER BY first_at, run_id OFFSET 0
      ) seen
      WHERE ${since === undefined ? true : Prisma.sql`NOT ${hasSign(Prisma.sql`sign.at < ${since}::timestamptz`)}`}
        AND ${actor === undefined ? true : hasSign(Prisma.sql`sign.actor = ${actor}`)}
      ORDER BY first_at, run_id LIMIT ${limit}
    ) runs ORDER BY first_at, run_id`;
}

/** One run as it stands. Null if it has no call and no answer. */
export async function pinRun(db: Transaction, account: string, runId: string): Promise<RunPin | null> {
  const [row] = await db.$queryRaw<[{ pin: unknown }]>`SELECT ${pinOf(account, runId)} AS pin`;
  const pin = RunPin.parse(row.pin);
  return pin.calls.length > 0 || pin.answer !== null ? pin : null;
}
