import type { Json } from "@/lib/contracts/json";
import type { Result } from "@/lib/contracts/result";
import { EventType, PropertiesDocument, type Property } from "@/lib/contracts/trace";
import { walk } from "../config/bound-expression";
import { toCel } from "../config/cel-values";
import { compileIn, languageOf, type Outcome } from "../config/language";
import { readDocument, type DocumentText, type ReadDocument } from "../config/read-document";
import { digestOf } from "../json/digest";
import type { Fault } from "../json/validate";
import { listed } from "../text/phrases";
import type { Placed } from "./order";

export interface Condition {
  (placed: Placed): Outcome<boolean>;
  /** It names the type `committed`, of which a chat log can say nothing. */
  asksAfterEffects: boolean;
  /** The names that it holds `event.operation` equal to. */
  operations: string[];
}

export interface Compiled {
  property: Property;
  when: Condition;
  by: Condition;
}

const LANGUAGE = languageOf({ event: "map" });
const PROPERTIES = { subject: "The property set", ifEmpty: 'Write "properties:" and a list of them.' };

/** Each event is converted once, however many conditions read it. */
const VARIABLES = new WeakMap<Placed, object>();

function variablesOf(placed: Placed): object {
  const variables = VARIABLES.get(placed) ?? { event: toCel(placed.event as Json) };
  VARIABLES.set(placed, variables);
  return variables;
}

function compileCondition(source: string): Outcome<Condition> {
  const compiled = compileIn(LANGUAGE, source, "bool");
  if (compiled.error !== undefined) return compiled;
  const { ast, run } = compiled.value;
  const nodes = [...walk(ast)];

  type Node = (typeof nodes)[number];
  function comparedWith(field: string, ...operators: string[]): Node[] {
    const isField = (node: Node): boolean =>
      node.op === "." && node.args[1] === field && node.args[0].op === "id" && node.args[0].args === "event";
    return nodes
      .flatMap((node) =>
        (node.op === "==" || node.op === "!=") && operators.includes(node.op) && node.args.some(isField)
          ? node.args
          : [],
      )
      .filter((node) => node.op === "value");
  }

  // A misspelt type would match nothing, and so pass every trace.
  const misspelt = comparedWith("type", "==", "!=").find((node) => !EventType.safeParse(node.args).success);
  if (misspelt)
    return {
      error: `no event has the type ${JSON.stringify(misspelt.args)}; the types are ${listed(EventType.options)}`,
    };

  const operations = comparedWith("operation", "==").flatMap(({ args }) =>
    typeof args === "string" ? args : [],
  );
  const asksAfterEffects = nodes.some((node) => node.op === "value" && node.args === "committed");
  return {
    value: Object.assign((placed: Placed) => run(variablesOf(placed)), { asksAfterEffects, operations }),
  };
}

function sourcesOf(property: Property): { when: string; by: string } {
  if (property.kind === "authorized")
    return { when: 'event.type == "committed"', by: 'event.type == "authorized"' };
  return { by: "false", ...property };
}

/** Its description decides nothing, so rewording that leaves it the same property. */
export function digestOfProperty({ description: _description, ...rule }: Property): string {
  return digestOf(rule);
}

function compile(property: Property, index: number, all: Property[]): Compiled | Fault[] {
  const sources = sourcesOf(property);
  const [when, by] = [compileCondition(sources.when), compileCondition(sources.by)];
  const faults = Object.entries({
    id: all.findIndex(({ id }) => id === property.id) < index ? "is used twice" : undefined,
    when: when.error,
    by: by.error,
  }).flatMap(([field, message]) =>
    message === undefined ? [] : { path: ["properties", index, field], message },
  );
  if (faults.length > 0 || when.error !== undefined || by.error !== undefined) return faults;
  return { property, when: when.value, by: by.value };
}

export const operationsOf = ({ when, by }: Compiled): string[] => [
  ...new Set([...when.operations, ...by.operations]),
];

/** Of a document that has been read before. */
export function compileProperties({ properties }: PropertiesDocument): Compiled[] {
  return properties.map(compile).map((each) => {
    if ("property" in each) return each;
    throw new Error(`A saved property does not compile: ${each[0]?.message ?? ""}`);
  });
}

/** Each error says where it is. `moreFaults` is for rules that rest on what was saved before. */
export function readProperties(
  written: DocumentText,
  moreFaults: (document: PropertiesDocument) => Fault[] = () => [],
): Result<ReadDocument<PropertiesDocument>> {
  return readDocument(written, PROPERTIES, PropertiesDocument, (document) => [
    ...document.properties
      .map(compile)
      .filter((each) => Array.isArray(each))
      .flat(),
    ...moreFaults(document),
  ]);
}
