import type { Recheck, ReportResult } from "@/lib/contracts/report-result";
import type { Result } from "@/lib/contracts/result";
import { digestOf } from "../json/digest";
import { listed } from "../text/phrases";

/** Raise it with any change that alters a result, in its figures or its words. */
export const TOOL = "obligo-report@1";

const CAVEAT =
  "A match shows only that this definition and these bytes give this result. " +
  "It shows neither authorship nor truth: not who made them, nor that the data is right or whole.";

type Comparison = Recheck["comparisons"][number];

/** What was at hand for a recheck, and what came of running it again. */
export interface Rerun {
  definition: string;
  inputs: Map<string, string | null>;
  result: Result<ReportResult>;
}

export function digestOfResult({
  title,
  as_of,
  tables,
  measures,
  handoff,
}: Omit<ReportResult, "receipt">): string {
  return digestOf({ title, as_of, tables, measures, handoff });
}

function compare(
  of: Comparison["of"],
  table: string | null,
  expected: string | null,
  found: string | null,
): Comparison {
  return { of, table, expected, found, matches: expected === found };
}

function describeMismatch({ of, table, found }: Comparison, { result }: Rerun): string {
  switch (of) {
    case "definition":
      return "the definition is not the one that was run";
    case "input":
      return `the bytes of ${table ?? ""} ${found === null ? "are not at hand" : "are not those that were read"}`;
    case "record":
      return "the saved result was changed after it was computed";
    case "result":
      return result.ok ? "computing it again gives another result" : "it could not be computed again";
  }
}

function summarize(mismatches: Comparison[], saved: ReportResult, rerun: Rerun): string {
  const tool = saved.receipt.tool === TOOL ? "" : ` It names ${saved.receipt.tool}, and this is ${TOOL}.`;
  if (mismatches.length === 0) return `The definition, the bytes and the result all match.${tool}`;
  const cause = rerun.result.ok ? "" : ` ${rerun.result.refusal.detail}`;
  return `It does not match: ${listed(mismatches.map((each) => describeMismatch(each, rerun)))}.${cause}${tool}`;
}

/** Holds a saved result against its own receipt, and the receipt against a fresh run. */
export function compareWithReceipt(saved: ReportResult, rerun: Rerun): Recheck {
  const { receipt } = saved;
  const recorded = new Map(Object.entries(receipt.inputs));
  const tables = [...new Set([...recorded.keys(), ...rerun.inputs.keys()])].sort();
  const comparisons = [
    compare("definition", null, receipt.definition, rerun.definition),
    ...tables.map((table) =>
      compare("input", table, recorded.get(table) ?? null, rerun.inputs.get(table) ?? null),
    ),
    compare("record", null, receipt.result, digestOfResult(saved)),
    compare("result", null, receipt.result, rerun.result.ok ? rerun.result.value.receipt.result : null),
  ];
  const mismatches = comparisons.filter(({ matches }) => !matches);
  return {
    matches: mismatches.length === 0,
    comparisons,
    tool: { then: receipt.tool, now: TOOL },
    summary: summarize(mismatches, saved, rerun),
    caveat: CAVEAT,
  };
}
