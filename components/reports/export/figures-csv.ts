import { type Column, toCsv } from "@/components/exports/to-csv";
import type { Report } from "@/lib/contracts/report";
import type { Figure, Group, Measure, ReportResult } from "@/lib/contracts/report-result";
import { figureLabel } from "@/lib/domain/measure/figure-words";
import type { ExactCell } from "@/lib/domain/text/csv";
import { limitsOf } from "../figure/shown-figure";

export type Exported = Pick<
  Report,
  "id" | "definition" | "as_of" | "execution" | "release" | "delivery" | "stale" | "doubt"
>;

interface Line {
  measure: Measure;
  group: Group | null;
  figure: Figure;
}

function exact(decimal: string | null | undefined): ExactCell | null {
  return decimal ? { decimal } : null;
}

function scopeOf({ group }: Line): string {
  if (!group) return "all";
  return group.key === null ? "unknown-group" : "group";
}

/** A row may be copied out alone, so each has the report's state. */
function columnsFor(report: Exported, { receipt }: ReportResult): Column<Line>[] {
  const warning = report.stale ? `STALE: ${report.stale.reason}` : report.doubt;
  return [
    { header: "measure", cell: ({ measure }) => measure.id },
    { header: "title", cell: ({ measure }) => measure.title },
    { header: "scope", cell: scopeOf },
    { header: "group", cell: ({ group }) => group?.key ?? null },
    { header: "status", cell: ({ figure }) => figure.status },
    { header: "label", cell: ({ figure, measure }) => figureLabel(figure.status, measure.tool) },
    { header: "value", cell: ({ figure }) => exact(figure.value) },
    { header: "known_value", cell: ({ figure }) => exact(figure.known_value) },
    // A rate is exported as its quotient, which "%" beside it would make a hundred times too small.
    {
      header: "unit",
      cell: ({ measure: { tool, unit } }) => (tool === "rate" && unit === "%" ? "ratio" : unit),
    },
    { header: "known_rows", cell: ({ figure }) => figure.known_rows },
    { header: "total_rows", cell: ({ figure }) => figure.total_rows },
    { header: "limits", cell: ({ figure }) => limitsOf(figure) || null },
    { header: "limit_codes", cell: ({ figure }) => figure.limits.map(({ code }) => code).join(" ") || null },
    { header: "warning", cell: () => warning },
    { header: "cautions", cell: ({ measure }) => measure.cautions.join("; ") || null },
    { header: "window_from", cell: ({ measure: { window } }) => window && new Date(window.from) },
    { header: "window_to", cell: ({ measure: { window } }) => window && new Date(window.to) },
    { header: "known_numerator", cell: ({ figure }) => exact(figure.numerator) },
    { header: "known_denominator", cell: ({ figure }) => exact(figure.denominator) },
    { header: "execution", cell: () => report.execution },
    { header: "release", cell: () => report.release },
    { header: "delivery", cell: () => report.delivery.state },
    { header: "report", cell: () => report.id },
    { header: "definition", cell: () => report.definition.name },
    { header: "definition_version", cell: () => report.definition.version },
    { header: "as_of", cell: () => new Date(report.as_of) },
    { header: "result_digest", cell: () => receipt.result },
  ];
}

/** One row for each measure, followed by one for each of its groups. */
export function figuresCsv(report: Exported, result: ReportResult): string {
  const lines = result.measures.flatMap((measure): Line[] => [
    { measure, group: null, figure: measure },
    ...(measure.groups ?? []).map((group) => ({ measure, group, figure: group })),
  ]);
  return toCsv(columnsFor(report, result), lines);
}
