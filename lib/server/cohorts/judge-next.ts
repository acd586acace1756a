import { BROKE_OFF, withLease, type Jobs } from "../computation/lease";
import type { Runtime } from "../runtime/runtime";
import { Prisma } from "../store/prisma/client";

const COHORTS: Jobs = {
  table: Prisma.sql`cohorts`,
  id: Prisma.sql`id`,
  waiting: Prisma.sql`status = 'judging'`,
};

/** Gives one turn to a cohort that is waiting, or to the one that is named. Returns whether it did. */
export function judgeNext(runtime: Runtime, signal: AbortSignal, only?: string): Promise<boolean> {
  return withLease(runtime, COHORTS, only, async ({ id, hopeless }) => {
    const turn = hopeless ? BROKE_OFF : await runtime.computer.run({ type: "judge", cohort: id }, signal);
    if (!turn.ok && turn.refusal.code === "unavailable") return false;
    if (turn.ok && !turn.value) return true;
    await runtime.prisma.cohort.updateMany({
      where: { id, status: "judging" },
      data: turn.ok ? { leaseUntil: null, tries: 0 } : { status: "failed", result: turn.refusal.detail },
    });
    return true;
  });
}
