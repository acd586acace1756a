import type { Group, Limit, Measure, ReportResult, TableSummary } from "@/lib/contracts/report-result";
import { counted, listed, sentence, shorten } from "../text/phrases";
import { figureLabel, formatFigure, groupDigits, rowsKnown } from "./figure-words";
import { instantText } from "./source-limits";

const NAMED_ROWS = 3;
const NAMED_GROUPS = 6;
const NAME_CHARS = 40;

const WHOLE: Record<Measure["tool"], string> = {
  total: "complete total",
  rate: "overall rate",
  select: "full count",
};

/** "unit_price is missing in 1 row (T4)". */
export function describeLimit({ detail, rows, count }: Limit, namedRows = NAMED_ROWS): string {
  if (rows.length === 0) return detail;
  const names = rows.slice(0, namedRows).map((name) => shorten(name, NAME_CHARS));
  const more = count > names.length ? [`${groupDigits(String(count - names.length))} more`] : [];
  return `${detail} (${listed([...names, ...more])})`;
}

/** Whether the rows that a measure counted may be only some of those that exist. */
export function seesPart({ limits, tables }: Measure): boolean {
  return limits.some(({ code, table }) => code === "partial-source" && table === tables[0]);
}

export function describeWindow({ column, from, to }: NonNullable<Measure["window"]>): string {
  return `${column} from ${instantText(Date.parse(from))} until ${instantText(Date.parse(to))}`;
}

function describeRows(measure: Measure, tables: TableSummary[]): string {
  const [own = ""] = measure.tables;
  if (measure.total_rows !== 0) return `from ${rowsKnown(measure, seesPart(measure)) ?? ""}`;
  if (measure.status !== "complete") return "with no row seen that counts";
  const isEmpty = tables.find(({ name }) => name === own)?.reading?.rows === 0;
  return isEmpty ? `as ${own} is complete and has no rows` : `as no row of ${own} counts`;
}

function describeGroup(group: Group, measure: Measure): string {
  const name = group.key === null ? "unknown" : `“${shorten(group.key, NAME_CHARS)}”`;
  const figure = formatFigure(group, measure);
  if (figure === null) return `${name} has no figure`;
  return `${name} ${figure}${group.status === "partial" ? " (partial)" : ""}`;
}

function describeGroups(measure: Measure): string[] {
  const { groups = [], group_by } = measure;
  if (groups.length === 0 || group_by === null) return [];
  if (groups.length <= NAMED_GROUPS) {
    return [`By ${group_by}: ${groups.map((group) => describeGroup(group, measure)).join("; ")}.`];
  }
  const limited = groups.filter(({ status }) => status !== "complete").length;
  const state = limited === 0 ? "all complete" : `${groupDigits(String(limited))} of them not complete`;
  return [`By ${group_by} there are ${counted(groups.length, "group")}, ${state}.`];
}

function describeMeasure(measure: Measure, tables: TableSummary[]): string[] {
  const { status, tool, window, numerator, denominator } = measure;
  const subject = window ? `${measure.title} (${describeWindow(window)})` : measure.title;
  const limits = measure.limits.map((limit) => describeLimit(limit)).join("; ");
  const figure = formatFigure(measure, measure);
  if (figure === null) return [`${subject}: no figure can be given, because ${limits}.`];

  const sides = numerator && denominator ? ` (${groupDigits(numerator)} / ${groupDigits(denominator)})` : "";
  const label = figureLabel(status, tool).toLowerCase();
  return [
    `${subject}: ${label} ${figure}${sides}, ${describeRows(measure, tables)}.`,
    ...(status === "partial" ? [`${describeUnknown(measure)}, because ${limits}.`] : []),
    ...describeGroups(measure),
  ];
}

function describeUnknown({ tool, known_rows, total_rows, limits }: Measure): string {
  // Every amount may be known, and only a key, a partner or a group be in doubt.
  const hasEveryRow = known_rows === total_rows && limits.every(({ code }) => code !== "partial-source");
  return hasEveryRow ? "It cannot be called complete" : `The ${WHOLE[tool]} is unknown`;
}

/** The figures in words. None appears without its limits, and a partial one is never said to bound the whole. */
export function writeHandoff({
  title,
  tables,
  measures,
}: Pick<ReportResult, "title" | "tables" | "measures">): string {
  const dropped = tables
    .filter(({ dropped_rows }) => dropped_rows > 0)
    .map(({ name, dropped_rows }) => `${counted(dropped_rows, "repeated row")} of ${name}`);
  const cautions = [...new Set(measures.flatMap((measure) => measure.cautions))];
  const repeatsTitle = measures[0]?.title.toLowerCase() === title.toLowerCase();
  return [
    ...(repeatsTitle ? [] : [sentence(title)]),
    ...measures.flatMap((measure) => describeMeasure(measure, tables)),
    ...(dropped.length > 0 ? [`The definition dropped ${listed(dropped)}.`] : []),
    ...(cautions.length > 0 ? [`Caution: ${cautions.join("; ")}.`] : []),
  ].join(" ");
}
