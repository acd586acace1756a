import type { Report as ShownReport } from "@/lib/contracts/report";
import { holds } from "../obligation/claims";
import { holding, type Declaration } from "../obligation/obligation";
import { findingsOf, type Input, type MeasureNeeds, type Report } from "./report";
import { coverageVerifier } from "./verifiers/coverage";
import { definitionVerifier } from "./verifiers/definition";
import { deliveryVerifier } from "./verifiers/delivery";
import { keysVerifier, valuesVerifier } from "./verifiers/findings";
import { releaseVerifier } from "./verifiers/release";
import { sourceVerifier } from "./verifiers/source";

function inputsOf({ inputs }: Report, { tables }: MeasureNeeds): Input[] {
  return inputs.filter(({ table }) => tables.includes(table));
}

/** What the claim to a measure's known figure requires. */
function forKnown(report: Report, measure: MeasureNeeds): string[] {
  const ofTables = inputsOf(report, measure).flatMap(({ table, keyed }) => [
    `source:${table}`,
    ...(keyed ? [`keys:${table}`] : []),
  ]);
  return ["definition", ...ofTables];
}

/** What the claim to its complete figure requires. Another measure's window is nothing to one that has none. */
function forComplete(report: Report, measure: MeasureNeeds): string[] {
  const coverage = inputsOf(report, measure)
    .filter(
      ({ table, read, windowEnd }) =>
        measure.dated.includes(table) || windowEnd === null || read.coverage.status !== "complete",
    )
    .map(({ table }) => `coverage:${table}`);
  return [...forKnown(report, measure), ...coverage, `values:${measure.id}`];
}

function hasFigure(report: Report, { id }: MeasureNeeds): boolean {
  return findingsOf(report).some((each) => each.id === id && each.known_value !== null);
}

function forRelease(report: Report): string[] {
  const required = report.release?.limited
    ? report.measures.filter((each) => hasFigure(report, each)).map((each) => forKnown(report, each))
    : report.measures.map((each) => forComplete(report, each));
  return [...new Set(required.flat())];
}

/** A report's graph, in dependency order. One that is refused is stale. */
export function declareObligations(report: Report): Declaration<Report>[] {
  const ofInputs = report.inputs.flatMap((input): Declaration<Report>[] => {
    const source = `source:${input.table}`;
    return [
      { id: source, dependsOn: [], onFail: "refuse", verifier: sourceVerifier(input) },
      ...(input.keyed ? [holding(`keys:${input.table}`, keysVerifier(input), [source])] : []),
      holding(`coverage:${input.table}`, coverageVerifier(input), [source]),
    ];
  });
  return [
    { id: "definition", dependsOn: [], onFail: "refuse", verifier: definitionVerifier },
    ...ofInputs,
    ...report.measures.map((each) =>
      holding(`values:${each.id}`, valuesVerifier(each), forKnown(report, each)),
    ),
    holding("release", releaseVerifier, forRelease(report)),
    // Whether a release reached anybody still matters after it has gone stale.
    { ...holding("delivery", deliveryVerifier, ["release"]), unblocked: report.release !== null },
  ];
}

/** What may be said of a report. A weaker claim can hold while a stronger does not. */
export function claimsOf(report: Report): ShownReport["claims"] {
  const { obligations, staleReason } = report;
  // A stale report has stopped following its data, so it cannot vouch even for a table that had not changed.
  const stands = (measure: MeasureNeeds): boolean => staleReason === null && hasFigure(report, measure);
  return {
    measures: report.measures.map((measure) => ({
      id: measure.id,
      known: stands(measure) && holds(obligations, forKnown(report, measure)),
      complete: stands(measure) && holds(obligations, forComplete(report, measure)),
    })),
    released: holds(obligations, ["release"]),
    delivered: holds(obligations, ["delivery"]),
  };
}
