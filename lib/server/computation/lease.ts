// A row that waits for slow work is its own job. A process that dies stops renewing its lease, and another takes over.
import { refuse } from "@/lib/contracts/result";
import type { Runtime } from "../runtime/runtime";
import { isOutage } from "../store/is-outage";
import { Prisma } from "../store/prisma/client";

const LEASE_MS = 15_000;
const LEASE_END = Prisma.sql`now() + ${LEASE_MS}::int * interval '1 millisecond'`;
const MAX_TRIES = 3;

/** A table with the columns `lease_until` and `tries`. */
export interface Jobs {
  table: Prisma.Sql;
  id: Prisma.Sql;
  waiting: Prisma.Sql;
  /** Further assignments, each after a comma. */
  onTaking?: Prisma.Sql;
  onGivingBack?: Prisma.Sql;
}

export interface Lease {
  id: string;
  /** It has been tried too often, and is to be ended with `BROKE_OFF`. */
  hopeless: boolean;
}

export const BROKE_OFF = refuse(
  "internal-error",
  `The computation broke off ${MAX_TRIES} times, perhaps for lack of memory. The server's log has the cause.`,
);

/** Ids begin with the time, so this is the oldest that nobody is working on. */
async function take({ prisma }: Runtime, jobs: Jobs, only: string | undefined): Promise<Lease | undefined> {
  const { table, id, waiting, onTaking = Prisma.empty } = jobs;
  const [lease] = await prisma.$queryRaw<Lease[]>`
    UPDATE ${table} SET lease_until = ${LEASE_END}, tries = tries + 1 ${onTaking}
    WHERE ${id} = (
      SELECT ${id} FROM ${table} WHERE ${waiting} AND coalesce(lease_until <= now(), true)
        ${only === undefined ? Prisma.empty : Prisma.sql`AND ${id} = ${only}`}
      ORDER BY ${id} LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED)
    RETURNING ${id} AS id, tries > ${MAX_TRIES}::int AS hopeless`;
  return lease;
}

/** Works on one waiting row, or the one that is named. Gives what `work` does: false if it is to be tried again. */
export async function withLease(
  runtime: Runtime,
  jobs: Jobs,
  only: string | undefined,
  work: (lease: Lease) => Promise<boolean>,
): Promise<boolean> {
  const lease = await take(runtime, jobs, only);
  if (!lease) return false;
  const { table, id, onGivingBack = Prisma.empty } = jobs;
  const set = (assignments: Prisma.Sql): Promise<number> =>
    runtime.prisma.$executeRaw`UPDATE ${table} SET ${assignments} WHERE ${id} = ${lease.id}`;
  /** `blameless` is for a try that ended through no fault of the job's. */
  const giveBack = (blameless: boolean): Promise<number> =>
    set(Prisma.sql`lease_until = NULL, tries = tries - ${Number(blameless)}::int ${onGivingBack}`);
  // If this fails, the worst that follows is that the work is done twice.
  const renewal = setInterval(
    () => void set(Prisma.sql`lease_until = ${LEASE_END}`).catch(() => 0),
    LEASE_MS / 3,
  );

  try {
    const done = await work(lease);
    if (!done) await giveBack(true);
    return done;
  } catch (error) {
    await giveBack(isOutage(error));
    throw error;
  } finally {
    clearInterval(renewal);
  }
}
