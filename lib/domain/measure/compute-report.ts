import type { DefinitionDocument } from "@/lib/contracts/definition";
import { formatPath } from "@/lib/contracts/json";
import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import type { Measure, ReportResult, TableSummary } from "@/lib/contracts/report-result";
import { invalid, ok, type Refused, type Result } from "@/lib/contracts/result";
import type { Reading } from "@/lib/contracts/table";
import { planReport } from "../definition/plan-report";
import type { TablePlan } from "../definition/plan-table";
import { digestOf } from "../json/digest";
import { counted } from "../text/phrases";
import { cautionsOf } from "./cautions";
import { writeHandoff } from "./handoff";
import { digestOfResult, TOOL } from "./receipt";
import { scanTables } from "./scan-tables";
import { showMeasure } from "./show-measure";
import { coverageLimits } from "./source-limits";
import { refuseTable, type TableInput } from "./table-input";
import type { TableFindings } from "./table-scan";
import { Tally } from "./tally";

export type { TableInput };

function isAvailable({ coverage }: TableInput): boolean {
  return coverage.status !== "unavailable";
}

function matchInputs(
  tables: TablePlan[],
  inputs: Map<string, TableInput>,
): Result<Map<TablePlan, TableInput>> {
  const matched = new Map<TablePlan, TableInput>();
  for (const table of tables) {
    const input = inputs.get(table.name);
    if (!input || (isAvailable(input) && input.digest === null)) {
      return refuseTable(table.name, "It has no data, and was not declared unavailable.");
    }
    matched.set(table, input);
  }
  return ok(matched);
}

function refuseBackwardWindow(tallies: Tally[]): Refused | null {
  const index = tallies.findIndex(({ window }) => window && window.from > window.to);
  if (index === -1) return null;
  return invalid({ path: `measures[${index}].window`, message: "ends before it begins, at this as_of" });
}

/** The sheet's name and the notes quote the file. */
function wellFormed(reading: Reading): Reading {
  const notes = reading.notes.map((note) => note.toWellFormed());
  return { ...reading, sheet: reading.sheet?.toWellFormed() ?? null, notes };
}

function summarize(name: string, { coverage, observedAt }: TableInput, found?: TableFindings): TableSummary {
  return {
    name,
    coverage: { status: coverage.status, seen: coverage.seen, expected: coverage.expected },
    observed_at: observedAt === null ? null : new Date(observedAt).toISOString(),
    reading: found ? wellFormed(found.reading) : null,
    dropped_rows: found?.droppedRows ?? 0,
  };
}

function refuseOversized(measures: Measure[]): Refused | null {
  let chars = 0;
  for (const [index, measure] of measures.entries()) {
    chars += JSON.stringify(measure).length;
    if (chars <= REPORT_LIMITS.resultChars) continue;
    const past = `takes the result past its limit of ${counted(REPORT_LIMITS.resultChars, "character")}`;
    return invalid({
      path: `measures[${index}]`,
      message: `${past}. Use fewer groups, or split the definition`,
    });
  }
  return null;
}

/** Runs a definition over its tables. The same definition, rows and times always give the same result. */
export async function computeReport(
  document: DefinitionDocument,
  inputs: Map<string, TableInput>,
  asOf: number,
): Promise<Result<ReportResult>> {
  const plan = planReport(document);
  if ("faults" in plan) {
    const [{ path, message } = { path: [], message: "The definition is not valid." }] = plan.faults;
    return invalid({ path: formatPath(path), message });
  }
  const matched = matchInputs(plan.tables, inputs);
  if (!matched.ok) return matched;
  const tallies = plan.measures.map((measure) => new Tally(measure, asOf));
  const backwards = refuseBackwardWindow(tallies);
  if (backwards) return backwards;

  const sources = [...matched.value];
  const scanned = await scanTables(new Map(sources.filter(([, input]) => isAvailable(input))), tallies);
  if (!scanned.ok) return scanned;
  const findings = scanned.value;

  const measures = tallies.map((tally) => {
    const { scope, window } = tally.plan;
    const limits = scope.tables.flatMap((table) => {
      const input = matched.value.get(table);
      // A table that is only looked up in has no period. What it lacks shows as rows without a partner.
      const isDated = table === scope.own || window?.column.table === table.name;
      const windowEnd = isDated ? (tally.window?.to ?? null) : null;
      return [
        ...(findings.get(table)?.limits ?? []),
        ...(input ? coverageLimits(table.name, input, windowEnd) : []),
      ];
    });
    const cautions = scope.tables.flatMap((table) => {
      const reading = findings.get(table)?.reading;
      return reading ? cautionsOf(tally.plan, table, reading) : [];
    });
    return { ...showMeasure(tally, limits), cautions };
  });
  const oversized = refuseOversized(measures);
  if (oversized) return oversized;

  const figures = {
    title: document.title,
    as_of: plan.measures.some(({ scope }) => scope.readsAsOf) ? new Date(asOf).toISOString() : null,
    tables: sources.map(([table, input]) => summarize(table.name, input, findings.get(table))),
    measures,
  };
  const body = { ...figures, handoff: writeHandoff(figures) };
  const receipt = {
    definition: digestOf(document),
    inputs: Object.fromEntries(
      sources.map(([{ name }, input]) => [name, isAvailable(input) ? input.digest : null]),
    ),
    result: digestOfResult(body),
    tool: TOOL,
  };
  return ok({ ...body, receipt });
}
