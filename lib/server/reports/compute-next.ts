import type { ReportResult } from "@/lib/contracts/report-result";
import { refuse, type Result } from "@/lib/contracts/result";
import { finish } from "@/lib/domain/report/commands/finish";
import { taskInputs } from "../computation/task-inputs";
import type { Runtime } from "../runtime/runtime";
import { isOutage } from "../store/is-outage";
import { Prisma } from "../store/prisma/client";
import { refreshReport } from "./change-report";
import { documentOf } from "./kept-beside";

/** A process that dies stops renewing its lease, and another then takes the report over. */
const LEASE_MS = 15_000;
const LEASE_END = Prisma.sql`now() + ${LEASE_MS}::int * interval '1 millisecond'`;
const MAX_TRIES = 3;

interface Lease {
  id: string;
  tries: number;
}

/** Ids begin with the time, so this is the oldest that nobody is computing. */
async function takeLease({ prisma }: Runtime, id: string | undefined): Promise<Lease | undefined> {
  const [lease] = await prisma.$queryRaw<Lease[]>`
    UPDATE reports SET lease_until = ${LEASE_END}, tries = tries + 1, progress = 0
    WHERE case_id = (
      SELECT case_id FROM reports WHERE execution = 'running' AND coalesce(lease_until <= now(), true)
        ${id === undefined ? Prisma.empty : Prisma.sql`AND case_id = ${id}`}
      ORDER BY case_id LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED)
    RETURNING case_id AS id, tries`;
  return lease;
}

/** `blameless` is for a try that ended through no fault of the report's. */
async function giveBack({ prisma }: Runtime, { id }: Lease, blameless: boolean): Promise<void> {
  const data = { leaseUntil: null, progress: null, tries: { decrement: Number(blameless) } };
  await prisma.report.update({ where: { caseId: id }, data });
}

async function compute(
  runtime: Runtime,
  { id, tries }: Lease,
  signal: AbortSignal,
): Promise<Result<ReportResult>> {
  if (tries > MAX_TRIES)
    return refuse(
      "internal-error",
      `The computation broke off ${MAX_TRIES} times, perhaps for lack of memory. The server's log has the cause.`,
    );
  const read = await refreshReport(runtime, id);
  if (!read.ok) return read;
  const report = read.value;
  const document = await documentOf(runtime, report);
  const inputs = await taskInputs(runtime, report.account, report.inputs);
  return runtime.computer.run({ type: "run", document, inputs, asOf: report.asOf, report: id }, signal);
}

/** Computes one report that is waiting, or the one that is named. Returns whether it did. */
export async function computeNext(runtime: Runtime, signal: AbortSignal, id?: string): Promise<boolean> {
  const lease = await takeLease(runtime, id);
  if (!lease) return false;
  const renewal = setInterval(() => {
    // If this fails, the worst that follows is that the report is computed twice.
    runtime.prisma
      .$executeRaw`UPDATE reports SET lease_until = ${LEASE_END} WHERE case_id = ${lease.id}`.catch(() => 0);
  }, LEASE_MS / 3);

  try {
    const outcome = await compute(runtime, lease, signal);
    const busy = !outcome.ok && outcome.refusal.code === "unavailable";
    const finished =
      !busy && (await refreshReport(runtime, lease.id, (progress, now) => finish(progress, outcome, now))).ok;
    if (!finished) await giveBack(runtime, lease, true);
    return finished;
  } catch (error) {
    await giveBack(runtime, lease, isOutage(error));
    throw error;
  } finally {
    clearInterval(renewal);
  }
}
