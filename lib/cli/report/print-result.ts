import type { Figure, Group, Measure, ReportResult, TableSummary } from "@/lib/contracts/report-result";
import { figureLabel, formatFigure, rowsKnown } from "@/lib/domain/measure/figure-words";
import { describeLimit, describeWindow, seesPart } from "@/lib/domain/measure/handoff";
import { counted, sentence, shorten } from "@/lib/domain/text/phrases";
import { oneLine } from "../command-failure";

const NAMED_ROWS = 10;
const LISTED_GROUPS = 50;
const KEY_CHARS = 40;

/** The command releases nothing: it says only whether a manager could release every figure as complete. */
export function statesOf({ measures }: ReportResult): {
  execution: "completed";
  release: "blocked" | "awaiting-review";
} {
  const complete = measures.every(({ status }) => status === "complete");
  return { execution: "completed", release: complete ? "awaiting-review" : "blocked" };
}

export function printLines(lines: string[]): void {
  console.log(lines.map(oneLine).join("\n"));
}

function describeFigure(figure: Figure, measure: Measure): string {
  const label = figureLabel(figure.status, measure.tool);
  const amount = formatFigure(figure, measure);
  if (amount === null) return label;
  const sides = figure.denominator ? ` (${figure.numerator ?? ""} / ${figure.denominator})` : "";
  return `${label} ${amount}${sides}, from ${rowsKnown(figure, seesPart(measure)) ?? ""}`;
}

function groupLines(groups: Group[], measure: Measure): string[] {
  const nameOf = ({ key }: Group): string => (key === null ? "(unknown)" : shorten(key, KEY_CHARS));
  // The group of rows whose group is unknown comes last, and is never the one to leave out.
  const shown = groups.filter(({ key }, index) => index < LISTED_GROUPS || key === null);
  const width = Math.max(...shown.map((group) => nameOf(group).length));
  const lines = shown.map((group) => {
    const parts = [describeFigure(group, measure), ...group.limits.map((limit) => describeLimit(limit))];
    return `    ${nameOf(group).padEnd(width)}  ${parts.join("; ")}`;
  });
  const left = groups.length - shown.length;
  return [
    `  By ${measure.group_by ?? ""}:`,
    ...lines,
    ...(left > 0 ? [`    and ${counted(left, "more group")}, which --json lists`] : []),
  ];
}

function selectionLines(label: string, rows: string[] = []): string[] {
  if (rows.length === 0) return [];
  const more = rows.length > NAMED_ROWS ? ", and more, which --json lists" : "";
  return [`  ${label}: ${rows.slice(0, NAMED_ROWS).join(", ")}${more}`];
}

function measureLines(measure: Measure): string[] {
  const { title, meaning, window, limits, groups = [] } = measure;
  return [
    `${title}: ${describeFigure(measure, measure)}`,
    ...limits.flatMap((limit) => [
      `  ${limit.code}: ${sentence(describeLimit(limit, NAMED_ROWS))}`,
      `    ${limit.remedy}`,
    ]),
    ...measure.cautions.map((caution) => `  Caution: ${sentence(caution)}`),
    ...(meaning === null ? [] : [`  Meaning: ${meaning.trim().replace(/\s*\n\s*/g, " ")}`]),
    ...(window ? [`  Window: ${describeWindow(window)}`] : []),
    ...selectionLines("Selected", measure.rows),
    ...selectionLines("Undecided", measure.unknown_rows),
    ...(groups.length > 0 ? groupLines(groups, measure) : []),
    "",
  ];
}

function tableLines({ name, coverage, reading, dropped_rows }: TableSummary): string[] {
  if (!reading) return [`Table ${name}: unavailable`];
  const dropped = dropped_rows > 0 ? `, ${counted(dropped_rows, "repeat")} dropped` : "";
  const read = `Table ${name}: ${coverage.status}, ${counted(reading.rows, "row")}${dropped}`;
  return [read, ...reading.notes.map((note) => `  ${note}`)];
}

export function resultLines(result: ReportResult): string[] {
  const { execution, release } = statesOf(result);
  return [
    result.as_of === null ? result.title : `${result.title}, as of ${result.as_of}`,
    `Execution: ${execution}. Release: ${release}.`,
    "",
    ...result.measures.flatMap(measureLines),
    ...result.tables.flatMap(tableLines),
    "",
    `To pass on: ${result.handoff}`,
    `Result: ${result.receipt.result}`,
  ];
}
