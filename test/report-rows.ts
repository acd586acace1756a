import type { DefinitionDocument } from "@/lib/contracts/definition";
import type { Figure, ReportResult } from "@/lib/contracts/report-result";
import type { Result } from "@/lib/contracts/result";
import { readDefinition } from "@/lib/domain/definition/read-definition";
import { digestOf } from "@/lib/domain/json/digest";
import { computeReport, type TableInput } from "@/lib/domain/measure/compute-report";
import { inputOfRows } from "@/lib/domain/measure/input-of-rows";
import type { Cell } from "@/lib/domain/table/row";

export const AS_OF = Date.parse("2030-03-20T12:00:00Z");

export function valueOf<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.refusal.detail);
  return result.value;
}

export function define(tables: object, ...measures: object[]): DefinitionDocument {
  const text = JSON.stringify({
    title: "Test",
    tables,
    measures: measures.map((each, index) => ({ id: `m${index}`, ...each })),
  });
  return valueOf(readDefinition({ text, format: "json" })).document;
}

export function rowsOf(rows: Cell[][], declared: Partial<TableInput> = {}): TableInput {
  const coverage = { status: "complete", seen: null, expected: null } as const;
  return { ...inputOfRows(rows, { digest: digestOf(rows.length), coverage, observedAt: null }), ...declared };
}

type Tables = Record<string, Cell[][] | TableInput>;

export function tryReport(
  document: DefinitionDocument,
  tables: Tables,
  asOf = AS_OF,
): Promise<Result<ReportResult>> {
  const inputs = Object.entries(tables).map(
    ([name, each]) => [name, Array.isArray(each) ? rowsOf(each) : each] as const,
  );
  return computeReport(document, new Map(inputs), asOf);
}

export async function report(
  document: DefinitionDocument,
  tables: Tables,
  asOf = AS_OF,
): Promise<ReportResult> {
  return valueOf(await tryReport(document, tables, asOf));
}

/** Such as "partial 140 4/5 missing-value". */
export function brief({ status, known_value, known_rows, total_rows, limits }: Figure): string {
  return [status, String(known_value), `${known_rows}/${total_rows}`, ...limits.map(({ code }) => code)].join(
    " ",
  );
}
