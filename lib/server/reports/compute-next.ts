import type { ReportResult } from "@/lib/contracts/report-result";
import type { Result } from "@/lib/contracts/result";
import { finish } from "@/lib/domain/report/commands/finish";
import { BROKE_OFF, withLease, type Jobs, type Lease } from "../computation/lease";
import { taskInputs } from "../computation/task-inputs";
import type { Runtime } from "../runtime/runtime";
import { Prisma } from "../store/prisma/client";
import { refreshReport } from "./change-report";
import { documentOf } from "./kept-beside";

const REPORTS: Jobs = {
  table: Prisma.sql`reports`,
  id: Prisma.sql`case_id`,
  waiting: Prisma.sql`execution = 'running'`,
  onTaking: Prisma.sql`, progress = 0`,
  onGivingBack: Prisma.sql`, progress = NULL`,
};

async function compute(
  runtime: Runtime,
  { id, hopeless }: Lease,
  signal: AbortSignal,
): Promise<Result<ReportResult>> {
  if (hopeless) return BROKE_OFF;
  const read = await refreshReport(runtime, id);
  if (!read.ok) return read;
  const report = read.value;
  const document = await documentOf(runtime, report);
  const inputs = await taskInputs(runtime, report.account, report.inputs);
  return runtime.computer.run({ type: "run", document, inputs, asOf: report.asOf, report: id }, signal);
}

/** Computes one report that is waiting, or the one that is named. Returns whether it did. */
export function computeNext(runtime: Runtime, signal: AbortSignal, id?: string): Promise<boolean> {
  return withLease(runtime, REPORTS, id, async (lease) => {
    const outcome = await compute(runtime, lease, signal);
    const busy = !outcome.ok && outcome.refusal.code === "unavailable";
    return (
      !busy && (await refreshReport(runtime, lease.id, (progress, now) => finish(progress, outcome, now))).ok
    );
  });
}
