import type {
  DefinitionDocument,
  DefinitionWords,
  MeasureDeclaration,
  TableDeclaration,
} from "@/lib/contracts/definition";
import { counted, listed } from "../text/phrases";
import { AS_OF_WORDS, describeExpression, type Vocabulary } from "./describe-expression";
import { compareText } from "./plan-table";
import { columnList, keyColumnsOf } from "./table-needs";
import { wallClockOf } from "./iso-time";
import { parseBound, type SpanUnit } from "./window-bound";

const SPANS: Record<SpanUnit, string> = {
  h: "hour",
  d: "day",
  w: "week",
  mo: "month",
  q: "quarter",
  y: "year",
};

function describeRepeats(key: string[], rule: TableDeclaration["deduplicate"]): string {
  if (key.length === 0) return "It has no key, so a row that is repeated counts twice.";
  const known = `Each row is known by its ${listed(key)}`;
  if (rule === undefined) return `${known}, which must not repeat.`;
  return rule === "identical"
    ? `${known}. Identical rows count once; rows that differ must not share a key.`
    : `${known}. Of rows that share a key, only the one with the latest ${rule.by} counts.`;
}

function describeTable(document: DefinitionDocument, name: string, table: TableDeclaration): string {
  const columns = listed(Object.keys(table.columns).sort(compareText));
  const zone = Object.values(table.columns).includes("date")
    ? ` Dates are in ${table.time_zone ?? "UTC"}.`
    : "";
  const repeats = describeRepeats(keyColumnsOf(document, name), table.deduplicate);
  return `Reads ${columns} from ${table.dataset ?? name}. ${repeats}${zone}`;
}

function describeBound(text: string): string {
  const bound = parseBound(text, wallClockOf());
  if (bound.kind === "fixed") return text.trim();
  const anchor =
    bound.anchor === "as_of" ? AS_OF_WORDS : bound.anchor.replace("start_of_", "the start of the ");
  return bound.spans.reduce(
    (words, { count, unit }) =>
      `${counted(Math.abs(count), SPANS[unit])} ${count < 0 ? "before" : "after"} ${words}`,
    anchor,
  );
}

function vocabularyOf(document: DefinitionDocument, { from, join }: MeasureDeclaration): Vocabulary {
  const tables = join ? [from, join.table] : [from];
  return {
    tables,
    isDate: ({ table, column }) =>
      (table === null ? tables : [table]).some((name) => document.tables[name]?.columns[column] === "date"),
  };
}

function describeTool(measure: MeasureDeclaration, inWords: (expression: string) => string): string {
  const rows = `the rows of ${measure.from}${measure.where ? ` where ${inWords(measure.where)}` : ""}`;
  switch (measure.tool) {
    case "total":
      return `Adds up ${inWords(measure.value)} over ${rows}.`;
    case "rate": {
      const sides = `the sum of “${inWords(measure.numerator)}” by the sum of “${inWords(measure.denominator)}”`;
      return `Divides ${sides} over ${rows}. A row counts only if both are known.`;
    }
    case "select":
      return `Lists and counts ${rows}. Rows for which that cannot be decided are listed apart.`;
  }
}

function describeMeasure(document: DefinitionDocument, measure: MeasureDeclaration): string {
  const { window, join, group_by } = measure;
  const vocabulary = vocabularyOf(document, measure);
  const sentences = [describeTool(measure, (expression) => describeExpression(expression, vocabulary))];
  if (window) {
    const span = `from ${describeBound(window.from)} up to, but not including, ${describeBound(window.to)}`;
    sentences.push(`It keeps rows whose ${window.column} is ${span}.`);
  }
  if (join) {
    const on = listed(columnList(join.on));
    sentences.push(
      `Each row is matched by ${on} with one row of ${join.table}, and is kept if there is none.`,
    );
  }
  if (group_by) sentences.push(`There is also a figure for each ${group_by}.`);
  return sentences.join(" ");
}

/** What a definition that has been read does. Nothing here is taken from its author's own `meaning`. */
export function describeDefinition(document: DefinitionDocument): DefinitionWords {
  return {
    tables: Object.entries(document.tables)
      .map(([name, table]) => ({ name, text: describeTable(document, name, table) }))
      .sort((a, b) => compareText(a.name, b.name)),
    measures: document.measures.map((measure) => ({
      id: measure.id,
      title: measure.title ?? measure.id,
      text: describeMeasure(document, measure),
    })),
  };
}
