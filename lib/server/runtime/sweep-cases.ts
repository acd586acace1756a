import { refreshAction } from "../actions/change-action";
import { refreshReport } from "../reports/change-report";
import { refreshStatement } from "../statements/change-statement";
import { ACCOUNT_FENCE } from "../store/fences";
import { isOutage } from "../store/is-outage";
import { Prisma, type Fence } from "../store/prisma/client";
import type { Runtime } from "./runtime";

const BATCH = 100;
/** Half a batch, so that a large fan-out leaves room in each for requests. */
const CONCURRENCY = 16;

/** Their rows stay locked until the statement ends, and a hundred thousand would pass its time-out. */
const MARKED_AT_ONCE = 1000;

const UNSTARTED = Prisma.sql`status IN ('needs-review', 'authorized')`;

/** The open cases that have not seen a fence's last change. */
function behind({ accountId, name, counter }: Fence): Prisma.Sql {
  const key = name.slice(name.indexOf(":") + 1);
  const links = Prisma.sql`FROM case_links WHERE account_id = ${accountId} AND fence = ${name}`;
  switch (name.split(":")[0]) {
    case ACCOUNT_FENCE:
      return Prisma.sql`${UNSTARTED} AND account_seq < ${counter}`;
    case "payload":
      return Prisma.sql`${UNSTARTED} AND payload_digest = ${key}`;
    case "grants": {
      const slash = key.indexOf("/");
      return Prisma.sql`${UNSTARTED} AND actor = ${key.slice(0, slash)} AND operation = ${key.slice(slash + 1)}`;
    }
    case "allowance": {
      // Every start changes it, so only those that it has pushed over the limit, or let back under, are due.
      const used = Prisma.sql`(SELECT used FROM allowance_usage(${accountId}, ${key}, (SELECT per_ms ${links} LIMIT 1)))`;
      return Prisma.sql`id IN (
        SELECT case_id ${links} AND fits AND threshold < ${used}
        UNION ALL SELECT case_id ${links} AND NOT fits AND threshold >= ${used})`;
    }
    default:
      return Prisma.sql`id IN (SELECT case_id ${links})`;
  }
}

/** Makes the cases behind changed fences due. One that is locked is being saved, and so has seen the change. */
async function fanOut({ prisma }: Runtime, markedAtOnce: number): Promise<void> {
  for (const fence of await prisma.fence.findMany({ where: { fanOut: true }, take: BATCH })) {
    const { accountId, name, counter } = fence;
    // Every open case is behind the account's fence, and only for that one can a later pass tell which are left.
    const limit = name === ACCOUNT_FENCE ? markedAtOnce : null;
    const marked = await prisma.$executeRaw`
      UPDATE cases SET due_at = now() - interval '1 millisecond' WHERE id IN (
        SELECT id FROM cases
        WHERE account_id = ${accountId} AND coalesce(due_at > now(), true) AND ${behind(fence)}
        LIMIT ${limit} FOR NO KEY UPDATE SKIP LOCKED)`;
    if (marked === limit) continue;
    await prisma.fence.updateMany({ where: { accountId, name, counter }, data: { fanOut: false } });
  }
}

const REFRESH = { action: refreshAction, report: refreshReport, statement: refreshStatement };

interface Due {
  id: string;
  kind: keyof typeof REFRESH;
}

async function refresh(runtime: Runtime, { id, kind }: Due): Promise<void> {
  try {
    await REFRESH[kind](runtime, id);
  } catch (error) {
    if (isOutage(error)) throw error;
    // Put it back, so that one faulty case cannot hold up every timer behind it.
    runtime.log.error({ err: error, id }, "A case could not be brought up to date");
    await runtime.prisma.$executeRaw`UPDATE cases SET due_at = now() + interval '1 minute' WHERE id = ${id}`;
  }
}

/** Takes due cases through the ordinary write path. Returns whether more may be waiting. */
export async function sweepCases(runtime: Runtime, markedAtOnce = MARKED_AT_ONCE): Promise<boolean> {
  await fanOut(runtime, markedAtOnce);
  const due = await runtime.prisma.$queryRaw<Due[]>`
    SELECT id, kind FROM cases WHERE due_at <= now() AND erased_at IS NULL ORDER BY due_at LIMIT ${BATCH}`;

  const queue = due.values();
  async function work(): Promise<void> {
    for (const each of queue) await refresh(runtime, each);
  }
  const workers = await Promise.allSettled(Array.from({ length: CONCURRENCY }, work));
  for (const worker of workers) if (worker.status === "rejected") throw worker.reason;
  return due.length === BATCH;
}
