import { formatPath, type Json } from "@/lib/contracts/json";
import { LIMITS } from "@/lib/contracts/limits";
import type { FieldError } from "@/lib/contracts/problem";
import { invalid, ok, refuse, type Result } from "@/lib/contracts/result";
import { inexactNumber } from "./exact-number";

/** An open object with the keys seen so far, or an open array. `at` is the member being read. */
type Container = { keys: Set<string>; at: string; awaitsKey: boolean } | { keys: null; at: number };

const NUMBER = /-?\d[\d.eE+-]*/y;
const LONE_SURROGATE = "holds half of a character (a lone surrogate), as text does when cut inside an emoji";

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); ; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text[end - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return end + 1;
  }
}

function readString(literal: string): string {
  return literal.includes("\\") ? (JSON.parse(literal) as string) : literal.slice(1, -1);
}

/** Finds, in well-formed JSON, the first thing that JSON.parse would change or that parsers read differently. */
function findAmbiguity(text: string): FieldError | undefined {
  const open: Container[] = [];
  const fault = (message: string, depth = open.length): FieldError => ({
    path: formatPath(open.slice(0, depth).map((container) => container.at)),
    message,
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
        if (inner.keys.has(value)) return fault("is a duplicate key; send each key once");
        inner.keys.add(value);
      }
      if (!value.isWellFormed()) return fault(LONE_SURROGATE);
    } else if (char === "-" || (char >= "0" && char <= "9")) {
      NUMBER.lastIndex = index;
      const [literal = char] = NUMBER.exec(text) ?? [];
      const problem = inexactNumber(literal);
      if (problem) return fault(problem);
      index += literal.length;
    } else {
      if (char === "{") open.push({ keys: new Set(), at: "", awaitsKey: true });
      else if (char === "[") open.push({ keys: null, at: 0 });
      else if (char === "}" || char === "]") open.pop();
      else if (char === "," && inner?.keys) inner.awaitsKey = true;
      else if (char === "," && inner?.keys === null) inner.at++;
      if (open.length > LIMITS.nestingDepth) return fault(`is nested deeper than ${LIMITS.nestingDepth}`, 4);
      index++;
    }
  }
  return undefined;
}

function describeSyntaxError(text: string, error: unknown): string {
  if (text.trim() === "") return "it is empty";
  const message = error instanceof Error ? error.message.toWellFormed() : "it cannot be parsed";
  return message.replace(/(?: in JSON)? at position (\d+).*$/, (_, position: string) => {
    const lines = text.slice(0, Number(position)).split(/\r\n?|\n/);
    return ` at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
  });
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
  const ambiguity = findAmbiguity(text);
  return ambiguity ? invalid(ambiguity) : ok(value);
}
