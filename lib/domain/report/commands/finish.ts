import type { FieldError } from "@/lib/contracts/problem";
import { FigureLine } from "@/lib/contracts/report";
import type { Measure, ReportResult } from "@/lib/contracts/report-result";
import type { Result } from "@/lib/contracts/result";
import { standing, SYSTEM } from "../../obligation/history";
import type { Instant } from "../../obligation/obligation";
import { advance, type Progress } from "../advance";
import type { Finding, Report } from "../report";

function toFinding(measure: Measure): Finding {
  const limits = measure.limits.map(({ code, table, detail, remedy }) => ({ code, table, detail, remedy }));
  // Parsing drops what a line does not have.
  return { ...FigureLine.parse(measure), limits };
}

/** The receipt has the digests of what was really read, which damage to the store would change. */
function findSubstitutes({ definition, inputs }: Report, { receipt }: ReportResult): FieldError[] {
  const files = inputs.filter(({ table, read }) => receipt.inputs[table] !== read.digest);
  return [
    ...(receipt.definition === definition.digest ? [] : [`The stored definition ${definition.name}`]),
    ...files.map(({ dataset }) => `The stored file of ${dataset}`),
  ].map((what) => ({ path: "", message: `${what} no longer matches its digest. Restore it from a backup.` }));
}

function fail(progress: Progress, errors: FieldError[], at: Instant): Progress {
  return advance(progress, {
    at,
    by: SYSTEM,
    facts: { execution: { state: "failed", errors } },
    event: (after) => ({
      type: "report.failed",
      data: { ...standing(after), detail: errors[0]?.message ?? null },
    }),
  });
}

/** Takes the outcome of the computation. Only the first counts, should two processes have computed it. */
export function finish(progress: Progress, outcome: Result<ReportResult>, at: Instant): Progress {
  if (progress.report.execution.state !== "running") return progress;
  if (!outcome.ok)
    return fail(progress, outcome.refusal.errors ?? [{ path: "", message: outcome.refusal.detail }], at);

  const result = outcome.value;
  const substitutes = findSubstitutes(progress.report, result);
  if (substitutes.length > 0) return fail(progress, substitutes, at);

  const { handoff, measures, receipt } = result;
  return advance(progress, {
    at,
    by: SYSTEM,
    facts: {
      execution: { state: "completed", digest: receipt.result, findings: measures.map(toFinding), handoff },
    },
    event: (after) => ({
      type: "report.computed",
      data: { ...standing(after), result: receipt.result, tool: receipt.tool },
      result,
    }),
  });
}
