// Runs in a computing process.
import type { PropertiesPreview } from "@/lib/contracts/cohort";
import { ok, type Result } from "@/lib/contracts/result";
import type { PropertiesDocument } from "@/lib/contracts/trace";
import { TRACE_LIMITS } from "@/lib/contracts/trace-limits";
import { createCounter } from "@/lib/domain/trace/figures";
import { createFindings } from "@/lib/domain/trace/findings";
import { judgementOf } from "@/lib/domain/trace/judgement";
import { compileProperties } from "@/lib/domain/trace/properties";
import { notFound } from "../access/admit";
import type { Connection } from "../collections/load-traces";
import { loadCohort, loadMembers } from "./load-members";
import { statusesOf } from "./stored-verdict";

function spreadOver(traces: number): number[] {
  const length = Math.min(traces, TRACE_LIMITS.previewTraces);
  return Array.from({ length }, (_, index) => Math.floor((index * traces) / length) + 1);
}

export async function tryProperties(
  db: Connection,
  id: string,
  draft: PropertiesDocument,
): Promise<Result<PropertiesPreview>> {
  const cohort = await loadCohort(db, id);
  if (!cohort) return notFound("cohort");
  const properties = compileProperties(draft);
  const counter = createCounter(draft.properties);
  const numbers = spreadOver(cohort.traces);

  const findings = createFindings<{ number: number }>(TRACE_LIMITS.previewFindings);
  const drafted: string[] = [];
  const timeUp = Date.now() + TRACE_LIMITS.previewMs;
  for await (const { number, trace } of loadMembers(db, cohort, numbers)) {
    const judgement = judgementOf(properties, trace);
    counter.add(judgement);
    findings.add(judgement, { number });
    drafted.push(statusesOf(judgement));
    if (Date.now() > timeUp) break;
  }

  const { rows: saved } = await db.query<{ statuses: string }>(
    "SELECT statuses FROM cohort_verdicts WHERE cohort_id = $1 AND number = ANY ($2) ORDER BY number",
    [id, numbers],
  );
  return ok({
    judged: drafted.length,
    of: cohort.traces,
    properties: counter.figures().properties.map((figures, index) => {
      const was = cohort.document.properties.findIndex((each) => each.id === figures.id);
      return {
        ...figures,
        changed:
          was === -1
            ? null
            : drafted.filter((statuses, n) => statuses[index] !== saved[n]?.statuses[was]).length,
        findings: findings.of(index),
      };
    }),
  });
}
