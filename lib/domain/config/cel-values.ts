import type { Json } from "@/lib/contracts/json";
import { canonicalJson } from "../json/canonical-json";

/** What each kind of expression gives. */
export interface Kinds {
  bool: boolean;
  string: string;
  number: number;
  /** Any plain value, as text that is equal for equal values. */
  key: string;
}

interface Kind<Value> {
  wanted: string;
  /** The static types that may give one, besides `dyn`. */
  types: RegExp;
  read: (value: unknown) => Value | undefined;
}

/** Maps rather than objects: the library takes an object with a key named `constructor` for a foreign type. */
export function toCel(value: Json): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(toCel);
  return new Map(Object.entries(value).map(([key, member]) => [key, toCel(member)]));
}

function fromCel(value: unknown): unknown {
  if (typeof value === "bigint") return Number(value);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(fromCel);
  if (value instanceof Date) return value.toISOString();
  const members: [unknown, unknown][] = value instanceof Map ? [...value] : Object.entries(value);
  return Object.fromEntries(members.map(([key, member]) => [String(key), fromCel(member)]));
}

/** Fractions keep 15 digits, which drops the noise of binary arithmetic: 0.1 * 3 is 0.3. */
function readNumber(value: unknown): number | undefined {
  const number = fromCel(value);
  if (typeof number !== "number" || !Number.isFinite(number)) return undefined;
  return Number.isInteger(number) ? number : Number(number.toPrecision(15));
}

export const KINDS: { [Name in keyof Kinds]: Kind<Kinds[Name]> } = {
  bool: {
    wanted: "true or false",
    types: /^bool$/,
    read: (value) => (typeof value === "boolean" ? value : undefined),
  },
  string: {
    wanted: "text",
    types: /^string$/,
    read: (value) => (typeof value === "string" ? value : undefined),
  },
  number: { wanted: "a number", types: /^(int|double)$/, read: readNumber },
  key: {
    wanted: "text, a number, a list or a map",
    types: /^(string|int|double|bool|list|map)/,
    read: (value) => (typeof value === "string" ? value.toWellFormed() : canonicalJson(fromCel(value))),
  },
};
