import { suggestName } from "@/components/datasets/names";
import type { DefinitionDocument, MeasureDeclaration } from "@/lib/contracts/definition";
import { columnsInUse, type Offered } from "./columns";

/**
 * What the form holds is a document itself, so that nothing written in YAML can be lost on its way through.
 * It may be unfinished, though: texts may be blank, ids empty, and columns that are in use undeclared.
 */
export type Draft = DefinitionDocument;

export type Tool = MeasureDeclaration["tool"];

const ID_CHARS = 60;

function withoutBlanks(measure: MeasureDeclaration): MeasureDeclaration {
  const given = (text: string | undefined): string | undefined => (text?.trim() ? text : undefined);
  const { title, unit, meaning, where, group_by } = measure;
  const texts = {
    title: given(title),
    unit: given(unit),
    meaning: given(meaning),
    group_by: given(group_by),
  };
  return measure.tool === "select" ? { ...measure, ...texts } : { ...measure, ...texts, where: given(where) };
}

/** An id that is there stays, since it ties a figure to the same one in earlier reports. */
function withIds(measures: MeasureDeclaration[]): MeasureDeclaration[] {
  const taken = new Set(measures.map(({ id }) => id));
  return measures.map((measure) => {
    if (measure.id !== "") return measure;
    const stem = suggestName(measure.title ?? "").slice(0, ID_CHARS) || measure.tool;
    let id = stem;
    for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
    taken.add(id);
    return { ...measure, id };
  });
}

/** Finishes a draft. Of the columns that its files offer, it declares only those that are in use. */
export function toDocument(draft: Draft, offered: Offered): DefinitionDocument {
  const inUse = columnsInUse(draft, offered);
  const tables = Object.entries(draft.tables).map(([name, table]) => {
    const used = (offered.get(name) ?? []).filter((column) => inUse.get(name)?.has(column.name));
    const added = used.filter((column) => !Object.hasOwn(table.columns, column.name));
    const types = Object.fromEntries(added.map((column) => [column.name, column.type]));
    const columns = { ...table.columns, ...types };
    // Merely counting rows uses no column, but a table must have one. Any column can be read as text.
    const first = Object.keys(columns).length === 0 ? offered.get(name)?.[0] : undefined;
    return [name, { ...table, columns: first ? { [first.name]: "text" as const } : columns }] as const;
  });
  return {
    ...draft,
    tables: Object.fromEntries(tables),
    measures: withIds(draft.measures.map(withoutBlanks)),
  };
}

export function newMeasure(from: string): MeasureDeclaration {
  return { id: "", tool: "total", from, value: "" };
}

/** Keeps all that the new tool can use. What was summed stays what is summed. */
export function withTool(measure: MeasureDeclaration, tool: Tool): MeasureDeclaration {
  const { value, numerator, denominator, ...rest } = {
    value: "",
    numerator: "",
    denominator: "",
    ...measure,
  };
  switch (tool) {
    case "total":
      return { ...rest, tool, value: value || numerator };
    case "rate":
      return { ...rest, tool, numerator: numerator || value, denominator };
    case "select":
      return { ...rest, tool, where: rest.where ?? "" };
  }
}
