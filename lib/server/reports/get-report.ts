import type { Page, PageQuery } from "@/lib/contracts/fields";
import { ReleaseState, type Report, type ReportGraph } from "@/lib/contracts/report";
import type { ReportEvent } from "@/lib/contracts/report-events";
import { ok, type Result } from "@/lib/contracts/result";
import { describeDefinition } from "@/lib/domain/definition/describe-definition";
import { showReport } from "@/lib/domain/report/views/show-report";
import type { Caller } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { awaitCase, type Wait } from "../store/await-case";
import { loadLatest } from "../store/load-report";
import { readEvents, readGraphAfter } from "../store/read-history";
import { changeReport, type ChangedReport } from "./change-report";
import { documentOf, resultOf } from "./kept-beside";

export async function toReport(
  runtime: Runtime,
  read: Result<Omit<ChangedReport, "mark">>,
): Promise<Result<Report>> {
  if (!read.ok) return read;
  const { report, member } = read.value;
  const { party, roles, groups } = member;
  const run =
    report.execution.state === "running"
      ? await runtime.prisma.report.findUnique({ where: { caseId: report.id } })
      : null;
  const beside = {
    words: describeDefinition(await documentOf(runtime, report)),
    progress: run?.progress ?? null,
    result: await resultOf(runtime, report),
    latest: await loadLatest(
      runtime,
      report.account,
      report.inputs.map(({ dataset }) => dataset),
    ),
  };
  return ok(
    showReport(report, beside, party.kind === "person" ? { id: party.id, roles, groups } : undefined),
  );
}

export function catchUpReport(runtime: Runtime, caller: Caller, id: string): Promise<Result<ChangedReport>> {
  return changeReport(runtime, caller, { id, permission: "report.read" });
}

/** Answers as soon as it has been computed, or the wait is over. */
export function getReport(runtime: Runtime, caller: Caller, id: string, wait: Wait): Promise<Result<Report>> {
  return awaitCase(runtime, id, wait, async (isOver) => {
    const read = await catchUpReport(runtime, caller, id);
    const running = read.ok && read.value.report.execution.state === "running";
    return running && !isOver() ? read.value.mark : toReport(runtime, read);
  });
}

export async function listReportEvents(
  runtime: Runtime,
  caller: Caller,
  id: string,
  page: PageQuery,
): Promise<Result<Page<ReportEvent>>> {
  return readEvents(runtime, id, await catchUpReport(runtime, caller, id), page);
}

export async function getReportGraph(
  runtime: Runtime,
  caller: Caller,
  id: string,
  seq: number,
): Promise<Result<ReportGraph>> {
  const read = await catchUpReport(runtime, caller, id);
  if (!read.ok) return read;
  const { report } = read.value;
  return readGraphAfter(runtime, report, seq, {
    status: ReleaseState,
    scope: { account: report.account, report: id },
  });
}
