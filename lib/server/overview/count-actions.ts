// Keeps the tallies. A save only leaves the action's id; this moves the action from where it was counted to where it belongs.
import { ok } from "@/lib/contracts/result";
import type { Runtime } from "../runtime/runtime";
import { transact } from "../store/change-account";
import { Prisma } from "../store/prisma/client";
import { CLASS, WAITED_MS } from "./dimensions";
import { QUARTER_MS, WIDTHS } from "./slices";

const BATCH = 5000;

/** The least wait of its band. There are eight bands to each doubling. */
const DROPPED_BITS = "greatest(floor(ln(greatest(waited_ms, 1)) / ln(2))::int - 3, 0)";
const BAND = Prisma.raw(`(waited_ms >> ${DROPPED_BITS} << ${DROPPED_BITS})`);

/** OFFSET 0 keeps each look-up by its key, whatever the planner believes of a queue that is mostly empty. */
function countBatch(account: string): Prisma.Sql {
  return Prisma.sql`
    WITH taken AS (
      DELETE FROM uncounted_actions
      WHERE ctid = ANY (ARRAY(SELECT ctid FROM uncounted_actions WHERE account_id = ${account} LIMIT ${BATCH}))
      RETURNING case_id
    ), present AS (
      SELECT case_id, action.* FROM (SELECT DISTINCT case_id FROM taken) ids, LATERAL (
        SELECT c.created_at, ${WAITED_MS} AS waited_ms, to_hex(hashtextextended(k::text, 0)) AS class, k.*
        FROM cases c, LATERAL (${CLASS} OFFSET 0) k WHERE c.id = ids.case_id OFFSET 0) action
    ), moved AS (
      SELECT p.*, was.created_at AS old_created_at, was.class AS old_class, was.waited_ms AS old_waited_ms
      FROM present p
      LEFT JOIN LATERAL (SELECT * FROM counted_actions WHERE case_id = p.case_id OFFSET 0) was ON true
      WHERE (p.class, p.created_at, p.waited_ms) IS DISTINCT FROM (was.class, was.created_at, was.waited_ms)
    ), classified AS (
      INSERT INTO action_classes
      SELECT DISTINCT ON (class) ${account}, class, status, authority, decision, settled_by, wait, review_rules, causes
      FROM moved ON CONFLICT DO NOTHING
    ), counted AS (
      INSERT INTO counted_actions SELECT case_id, ${account}, created_at, class, waited_ms FROM moved
      ON CONFLICT (case_id) DO UPDATE
      SET created_at = excluded.created_at, class = excluded.class, waited_ms = excluded.waited_ms
    ), changes AS (
      SELECT series, (millis(created_at) / ${QUARTER_MS})::int AS quarter, key, sum(change) AS change FROM (
        SELECT created_at, class, status, waited_ms, 1 AS change FROM moved
        UNION ALL
        SELECT old_created_at, old_class,
          (SELECT status FROM action_classes WHERE account_id = ${account} AND id = old_class), old_waited_ms, -1
        FROM moved WHERE old_class IS NOT NULL
      ) moves, LATERAL (VALUES ('class', class), ('status', status), ('wait', ${BAND}::text)) keys (series, key)
      WHERE key IS NOT NULL GROUP BY 1, 2, 3
    ), tallied AS (
      INSERT INTO tallies
      SELECT ${account}, series, width, quarter / width * width, key, sum(change)
      FROM changes, unnest(${WIDTHS}::int[]) width GROUP BY 2, 3, 4, 5 HAVING sum(change) <> 0 ORDER BY 2, 3, 4, 5
      ON CONFLICT (account_id, series, width, start, key) DO UPDATE SET count = tallies.count + excluded.count
    )
    SELECT count(*) = ${BATCH} AS more FROM taken`;
}

/** Returns whether more may be waiting. */
async function countSome(runtime: Runtime, account: string): Promise<boolean> {
  const counted = await transact(runtime, async (tx) => {
    // In a statement of its own, so that the next sees what another process counted meanwhile.
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('tallies'), hashtext(${account}))`;
    const [{ more }] = await tx.$queryRaw<[{ more: boolean }]>(countBatch(account));
    return ok(more);
  });
  return counted.ok && counted.value;
}

/** Comes before any read of the tallies, so that no figure waits for the chore. */
export async function catchUpTallies(runtime: Runtime, account: string): Promise<void> {
  let [{ more }] = await runtime.prisma.$queryRaw<[{ more: boolean }]>`
    SELECT EXISTS (SELECT FROM uncounted_actions WHERE account_id = ${account}) AS more`;
  while (more) more = await countSome(runtime, account);
}

/** The chore, which leaves readers little to catch up. One batch of each account that is near the front. */
export async function countActions(runtime: Runtime): Promise<boolean> {
  const accounts = await runtime.prisma.$queryRaw<{ account_id: string; waiting: number }[]>`
    SELECT account_id, count(*)::int AS waiting
    FROM (SELECT account_id FROM uncounted_actions LIMIT ${BATCH}) first GROUP BY 1`;
  for (const { account_id } of accounts) await countSome(runtime, account_id);
  return accounts.reduce((sum, { waiting }) => sum + waiting, 0) === BATCH;
}
