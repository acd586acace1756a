import { type Document, isMap, isScalar, isSeq, parseDocument, stringify } from "yaml";
import type { DefinitionDocument } from "@/lib/contracts/definition";
import { isJsonObject } from "@/lib/contracts/json";
import { canonicalJson } from "@/lib/domain/json/canonical-json";

const STYLE = { lineWidth: 0, flowCollectionPadding: false };

const sameJson = (one: unknown, other: unknown): boolean => canonicalJson(one) === canonicalJson(other);

/** Makes a node say `value`. What it already says right stays as it was written, comments and all; aliases are spelt out. */
function patch(yaml: Document, node: unknown, value: unknown): unknown {
  if (isMap(node) && isJsonObject(value)) {
    const pairs = new Map(node.items.map((pair) => [String(pair.key), pair]));
    node.items = node.items.filter(({ key }) => Object.hasOwn(value, String(key)));
    for (const [key, member] of Object.entries(value)) {
      const pair = pairs.get(key);
      if (pair) pair.value = patch(yaml, pair.value, member);
      else node.add(yaml.createPair(key, member));
    }
    return node;
  }
  if (isSeq(node) && Array.isArray(value)) {
    // The parser gives the list the comment that stands above its first item.
    const [first] = node.items;
    if (isMap(first) && node.commentBefore)
      [first.commentBefore, node.commentBefore] = [node.commentBefore, null];
    // A measure is known by its id, so that its comments do not pass to a neighbour when one is removed.
    const earlier = (item: unknown, index: number): unknown =>
      isJsonObject(item)
        ? node.items.find((each) => isMap(each) && each.get("id") === item.id)
        : node.items[index];
    node.items = value.map((item, index) => patch(yaml, earlier(item, index), item));
    return node;
  }
  if (!isScalar(node) || typeof value === "object") return yaml.createNode(value);
  node.value = value;
  return node;
}

/** Writes a document as YAML, keeping the comments and layout of the text that it came from. */
export function writeYaml(document: DefinitionDocument, source: string): string {
  const value: unknown = JSON.parse(JSON.stringify(document));
  const yaml = parseDocument(source);
  if (!isMap(yaml.contents) || yaml.errors.length > 0) return stringify(value, STYLE);
  if (sameJson(yaml.toJS(), value)) return source;
  patch(yaml, yaml.contents, value);
  return yaml.toString(STYLE);
}
