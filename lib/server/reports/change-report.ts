import { rolesPermit, type Permission } from "@/lib/contracts/access";
import { mapResult, ok, type Result } from "@/lib/contracts/result";
import type { Instant } from "@/lib/domain/obligation/obligation";
import type { Progress } from "@/lib/domain/report/advance";
import { isInAudience } from "@/lib/domain/report/audience";
import { catchUp, validUntil } from "@/lib/domain/report/catch-up";
import type { Report } from "@/lib/domain/report/report";
import { admit, notFound } from "../access/admit";
import type { Caller, Member } from "../access/caller";
import { missingCase } from "../erasure/missing-case";
import type { Runtime } from "../runtime/runtime";
import { commitCase } from "../store/commit-case";
import { ACCOUNT_FENCE } from "../store/fences";
import type { CaseMark } from "../store/find-changed-cases";
import { loadReport, type LoadedReport } from "../store/load-report";
import { saveReport } from "../store/save-report";
import { STALE, untilSaved } from "../store/until-saved";

type Outcome = Result<Progress> | Promise<Result<Progress>>;

export interface ReportRequest {
  id: string;
  permission: Permission;
  /** Without one, the report is only brought up to date. It may read the account, whose fence the save compares. */
  command?: (progress: Progress, member: Member, now: Instant) => Outcome;
}

export interface ChangedReport {
  report: Report;
  member: Member;
  mark: CaseMark;
}

/** An observer is shown nothing of a report, but may post a receipt for any. */
function maySee(report: Report, { party, roles, groups }: Member): boolean {
  if (party.kind === "agent") return report.actor === party.name;
  if (party.kind !== "person") return true;
  return rolesPermit(roles, "report.inspect") || isInAudience(report, { id: party.id, groups });
}

export function admitToReport(
  caller: Caller,
  { standing, report }: LoadedReport,
  permission: Permission,
): Result<Member> {
  const admitted = admit(caller, standing, { account: report.account, permission, noun: "report" });
  return admitted.ok && !maySee(report, admitted.value) ? notFound("report") : admitted;
}

/** Catches up, applies a command and saves. */
async function commit(
  runtime: Runtime,
  loaded: LoadedReport,
  command?: (progress: Progress) => Outcome,
): Promise<Result<Omit<ChangedReport, "member">> | typeof STALE> {
  const { report: before, version, fences } = loaded;
  const caughtUp = catchUp(before, loaded.world);
  return commitCase(runtime, {
    mark: { id: before.id, account: before.account, version, accountSeq: fences[ACCOUNT_FENCE] ?? 0 },
    caughtUp,
    outcome: (await command?.(caughtUp)) ?? ok(caughtUp),
    isWorthSaving: ({ report }) => report !== before || loaded.due,
    save: (next) => saveReport(runtime, loaded, next, validUntil(caughtUp.report)),
    endsWait: ({ report }) => report.execution.state !== before.execution.state,
  });
}

/** The write path. Reads take it too, so that nobody opens a stale report without being told. */
export function changeReport(
  runtime: Runtime,
  caller: Caller,
  { id, permission, command }: ReportRequest,
): Promise<Result<ChangedReport>> {
  return untilSaved(async () => {
    const loaded = await loadReport(runtime, id, caller);
    if (!loaded) return missingCase(runtime, caller, { id, kind: "report", permission });
    const admitted = admitToReport(caller, loaded, permission);
    if (!admitted.ok) return admitted;
    const member = admitted.value;

    const changed = await commit(
      runtime,
      loaded,
      command && ((progress) => command(progress, member, loaded.world.now)),
    );
    return changed === STALE ? STALE : mapResult(changed, ({ report, mark }) => ({ report, mark, member }));
  });
}

/** Brings a report up to date on nobody's behalf, and then takes a step that cannot be refused. */
export function refreshReport(
  runtime: Runtime,
  id: string,
  step: (progress: Progress, now: Instant) => Progress = (progress) => progress,
): Promise<Result<Report>> {
  return untilSaved(async () => {
    const loaded = await loadReport(runtime, id, null);
    if (!loaded) return notFound("report");
    const changed = await commit(runtime, loaded, (progress) => ok(step(progress, loaded.world.now)));
    return changed === STALE ? STALE : mapResult(changed, ({ report }) => report);
  });
}
