import { formatPath, type Json } from "@/lib/contracts/json";
import { LIMITS } from "@/lib/contracts/limits";
import { invalid, ok, refuse, type Result } from "@/lib/contracts/result";
import { inexactNumber } from "./exact-number";
import { describeSyntaxError, endOfString } from "./syntax-error";

/** An open object with the keys seen so far, or an open array. `at` is the member being read. */
type Container = { keys: Set<string>; at: string; awaitsKey: boolean } | { keys: null; at: number };

export interface Ambiguity {
  at: (string | number)[];
  message: string;
  /** A `structure` fault leaves the whole document in doubt; a `value` fault, only that value. */
  kind: "structure" | "value";
}

const NUMBER = /-?\d[\d.eE+-]*/y;
const LONE_SURROGATE = "holds half of a character (a lone surrogate), as text does when cut inside an emoji";

function readString(literal: string): string {
  return literal.includes("\\") ? (JSON.parse(literal) as string) : literal.slice(1, -1);
}

/** Finds, in well-formed JSON, each thing that JSON.parse would change or that parsers read differently. */
export function* findAmbiguities(text: string): Generator<Ambiguity, void> {
  const open: Container[] = [];
  const fault = (kind: Ambiguity["kind"], message: string, depth = open.length): Ambiguity => ({
    at: open.slice(0, depth).map((container) => container.at),
    message,
    kind,
  });

  for (let index = 0; index < text.length;) {
    const char = text.charAt(index);
    const inner = open.at(-1);

    if (char === '"') {
      const end = endOfString(text, index);
      const value = readString(text.slice(index, end));
      index = end;
      if (inner?.keys && inner.awaitsKey) {
        inner.at = value;
        inner.awaitsKey = false;
        if (inner.keys.has(value)) yield fault("structure", "is a duplicate key; send each key once");
        inner.keys.add(value);
      }
      if (!value.isWellFormed()) yield fault("value", LONE_SURROGATE);
    } else if (char === "-" || (char >= "0" && char <= "9")) {
      NUMBER.lastIndex = index;
      const [literal = char] = NUMBER.exec(text) ?? [];
      const problem = inexactNumber(literal);
      if (problem) yield fault("value", problem);
      index += literal.length;
    } else {
      if (char === "{") open.push({ keys: new Set(), at: "", awaitsKey: true });
      else if (char === "[") open.push({ keys: null, at: 0 });
      else if (char === "}" || char === "]") open.pop();
      else if (char === "," && inner?.keys) inner.awaitsKey = true;
      else if (char === "," && inner?.keys === null) inner.at++;
      if (open.length > LIMITS.nestingDepth) {
        yield fault("structure", `is nested deeper than ${LIMITS.nestingDepth}`, 4);
        return;
      }
      index++;
    }
  }
}

/**
 * Parses JSON that must mean the same to everyone who reads it: what a reviewer sees is what runs,
 * so anything that parsing would silently round, drop or replace is refused.
 */
export function parseJson(text: string): Result<Json> {
  let value: Json;
  try {
    value = JSON.parse(text) as Json;
  } catch (error) {
    return refuse("malformed-json", `This is not valid JSON: ${describeSyntaxError(text, error)}.`);
  }
  const [ambiguity] = findAmbiguities(text);
  return ambiguity ? invalid({ path: formatPath(ambiguity.at), message: ambiguity.message }) : ok(value);
}

export interface JsonInput {
  value: Json;
  /** Values that parsing has changed or the API would refuse. They matter only where they are used. */
  inexact: Ambiguity[];
}

/** For files that others wrote, of which only a part is used. A fault in its structure still refuses the whole. */
export function parseLeniently(text: string): Result<JsonInput> {
  const strict = parseJson(text);
  if (strict.ok) return ok({ value: strict.value, inexact: [] });
  if (strict.refusal.code === "malformed-json") return strict;

  const inexact = [...findAmbiguities(text)];
  const fatal = inexact.find(({ kind }) => kind === "structure");
  if (fatal) return refuse("invalid-request", `${formatPath(fatal.at)} ${fatal.message}.`);
  return ok({ value: JSON.parse(text) as Json, inexact });
}
