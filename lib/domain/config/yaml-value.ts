import {
  type Alias,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  type ParsedNode,
  type Scalar,
  type YAMLMap,
} from "yaml";
import { isJsonObject, type Json } from "@/lib/contracts/json";
import { LIMITS } from "@/lib/contracts/limits";
import { inexactNumber } from "../json/exact-number";
import { counted } from "../text/phrases";

export const QUOTE_ALIAS = "Put a value that begins with * or & in quotes.";
export const QUOTE_EXPRESSION =
  "If this is an expression or a summary, put the whole of it in single quotes.";
export const TOO_DEEP = `This is nested deeper than ${LIMITS.nestingDepth}.`;

export interface YamlFault {
  offset: number;
  message: string;
}

function faultOfScalar({ value, source = "" }: Scalar): string | undefined {
  if (typeof value === "string" && !value.isWellFormed())
    return "This text holds half of a character (a lone surrogate).";
  if (typeof value !== "number") return undefined;
  if (!Number.isFinite(value)) return "A number must be finite.";
  return inexactNumber(/^0[xo]/.test(source) ? String(BigInt(source)) : source);
}

/**
 * Makes JSON of a parsed document, and finds what YAML can say but JSON cannot carry exactly. The library's own way
 * compares each key with every other, and limits the number of aliases rather than how much they copy.
 */
export class YamlValue {
  readonly faults: YamlFault[] = [];
  private readonly anchors = new Map<string, ParsedNode>();
  /** A name can be given again, so an alias keeps the meaning that it has where it is written. */
  private readonly meanings = new Map<Alias, ParsedNode | undefined>();
  private copying = 0;
  private copiedChars = 0;

  read(node: ParsedNode | null, depth = 0): Json {
    // What is copied has been read before, and its faults are known.
    if (node === null || (this.copying > 0 && this.faults.length > 0)) return null;
    if (isAlias(node)) return this.copy(node, depth);
    if (node.anchor !== undefined && this.copying === 0) this.anchors.set(node.anchor, node);
    if (isScalar(node)) return this.readScalar(node);
    if (depth >= LIMITS.nestingDepth) return this.refuse(node, TOO_DEEP);
    if (isSeq(node)) return node.items.map((item) => this.read(item, depth + 1));
    return isMap(node) ? this.readMap(node, depth + 1) : null;
  }

  private refuse({ range: [offset] }: ParsedNode, message: string): null {
    this.faults.push({ offset, message });
    return null;
  }

  private readScalar(node: Scalar.Parsed): Json {
    const { value } = node;
    const fault = faultOfScalar(node);
    if (fault !== undefined) return this.refuse(node, fault);
    return typeof value === "string" || typeof value === "number" || typeof value === "boolean"
      ? value
      : null;
  }

  private copy(alias: Alias.Parsed, depth: number): Json {
    if (this.copying === 0) this.meanings.set(alias, this.anchors.get(alias.source));
    const meant = this.meanings.get(alias);
    if (!meant)
      return this.refuse(alias, `No anchor &${alias.source} comes before this alias. ${QUOTE_ALIAS}`);
    const [start, end] = meant.range;
    if (start <= alias.range[0] && alias.range[0] < end)
      return this.refuse(alias, "An alias cannot be inside its own anchor.");
    if (this.faults.length > 0) return null;
    this.copiedChars += end - start;
    if (this.copiedChars > LIMITS.aliasedChars)
      return this.refuse(
        alias,
        `The aliases copy more than ${counted(LIMITS.aliasedChars, "character")} in all.`,
      );
    this.copying++;
    const value = this.read(meant, depth);
    this.copying--;
    return value;
  }

  /** A key of its own wins over a merged one, and an earlier merged one over a later. */
  private readMap({ items }: YAMLMap.Parsed, depth: number): Json {
    const members = new Map<string, Json>();
    const own = new Set<string>();
    for (const { key, value } of items) {
      if (!isScalar(key)) this.refuse(key, `A key must be text. ${QUOTE_EXPRESSION}`);
      else if (typeof key.value === "symbol") {
        for (const merged of [this.read(value, depth)].flat()) {
          if (!isJsonObject(merged)) this.refuse(key, "Only maps can be merged with <<.");
          else
            for (const [name, member] of Object.entries(merged))
              if (!members.has(name)) members.set(name, member);
        }
      } else {
        // As it is written: 1.10 is not the key 1.1, nor null the empty one.
        this.read(key, depth);
        const name = key.source;
        if (own.has(name)) this.refuse(key, "Map keys must be unique.");
        own.add(name);
        members.set(name, this.read(value, depth));
      }
    }
    return Object.fromEntries(members);
  }
}
