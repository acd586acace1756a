import { canonicalJson } from "../json/canonical-json";
import type { Span } from "./span";

export interface SpanTree {
  /** Once each, and parents first, in an order that does not depend on how they arrived. */
  spans: Map<string, Span>;
  faults: string[];
}

export function append<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  const group = groups.get(key) ?? [];
  group.push(value);
  groups.set(key, group);
}

export function treeOf(all: readonly Span[]): SpanTree {
  const faults: string[] = [];
  const byId = new Map<string, Span>();
  for (const span of all) {
    const same = byId.get(span.id);
    const [text, other] = same ? [canonicalJson(span), canonicalJson(same)] : ["", ""];
    if (text !== other) faults.push(`Different spans have the id ${span.id}.`);
    if (!same || text < other) byId.set(span.id, span);
  }

  const sorted = [...byId.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  const children = new Map<string, Span[]>();
  const spans = new Map<string, Span>();
  for (const span of sorted) {
    const { parent, links = [] } = span;
    if (parent !== undefined && byId.has(parent)) append(children, parent, span);
    else spans.set(span.id, span);
    if (parent !== undefined && !byId.has(parent)) faults.push(`The parent span ${parent} is missing.`);
    for (const link of links) if (!byId.has(link)) faults.push(`The linked span ${link} is missing.`);
  }
  // A map's iterator goes on to what is added meanwhile.
  for (const id of spans.keys()) for (const child of children.get(id) ?? []) spans.set(child.id, child);
  // Those that descend from a circle of parents, which ordering will report.
  for (const span of sorted) spans.set(span.id, span);
  return { spans, faults };
}
