import { z } from "zod";
import { durationMs } from "@/lib/contracts/duration";
import { mapResult, refuse, type Result } from "@/lib/contracts/result";
import type { Work, WorkQuery } from "@/lib/contracts/work";
import type { Member } from "../access/caller";
import { enterAccount } from "../access/enter-account";
import type { Runtime } from "../runtime/runtime";
import { Millis, readCursor, toCursor } from "../store/pages";
import { listWork } from "./list-work";
import { noteContact } from "./note-contact";

const RECHECK_MS = 2000;

/**
 * A time, and how much work dated from the moments before it. Work can be committed after later work, so
 * the time alone would miss some.
 */
const Mark = z.tuple([Millis, z.int()]);
type Mark = z.infer<typeof Mark>;

interface Count {
  at: Date;
  before: number;
  after: number;
}

async function countAround(
  { prisma }: Runtime,
  { account, party }: Member,
  ms: number | null,
): Promise<Count> {
  const [count] = await prisma.$queryRaw<[Count]>`
    SELECT mark.at, count(*) FILTER (WHERE since <= mark.at)::int AS before, count(*) FILTER (WHERE since > mark.at)::int AS after
    FROM (SELECT coalesce(${ms === null ? null : new Date(ms).toISOString()}::timestamptz, date_trunc('milliseconds', now())) AS at) mark
    LEFT JOIN LATERAL (
      SELECT since FROM work_items
      WHERE account_id = ${account} AND kind IN ('source', 'check') AND since > mark.at - interval '10 seconds'
        AND (observer IS NULL OR observer = ${party.name})
      UNION ALL
      SELECT status_at FROM cases
      WHERE account_id = ${account} AND status IN ('executing', 'unresolved') AND status_at > mark.at - interval '10 seconds'
    ) work ON true
    GROUP BY mark.at`;
  return count;
}

async function untilNewWork(
  runtime: Runtime,
  member: Member,
  [ms, seen]: Mark,
  waitMs: number,
  signal: AbortSignal,
): Promise<void> {
  const deadline = performance.now() + waitMs;
  const watch = runtime.wakeups.watchWork(member.account);
  try {
    while (performance.now() < deadline && !signal.aborted && !runtime.wakeups.isReleased()) {
      const { before, after } = await countAround(runtime, member, ms);
      if (after > 0 || before > seen) return;
      await watch.changeFrom(
        undefined,
        Math.min(RECHECK_MS, Math.ceil(deadline - performance.now())),
        signal,
      );
    }
  } finally {
    watch.stop();
  }
}

/** All that waits on an observer. With a cursor and a time to wait, it answers when some of that is new. */
export async function awaitWork(
  runtime: Runtime,
  member: Member,
  query: WorkQuery,
  signal: AbortSignal,
): Promise<Result<Work>> {
  const mark = readCursor(Mark, query.cursor);
  if (!mark.ok) return mark;
  await noteContact(runtime, member);
  if (mark.value && query.wait !== undefined) {
    await untilNewWork(runtime, member, mark.value, durationMs(query.wait), signal);
    if (signal.aborted) return refuse("unavailable", "The request was given up.");
    const stillAdmitted = await enterAccount(runtime, member.caller, member.permission);
    if (!stillAdmitted.ok) return stillAdmitted;
  }

  // Counted before the lists are read, so that nothing falls between the two.
  const { at, before } = await countAround(runtime, member, null);
  const cursor = toCursor([at.getTime(), before]);
  return mapResult(await listWork(runtime, member, query), (work) => ({ ...work, cursor }));
}
