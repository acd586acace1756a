import type { Json, JsonObject } from "@/lib/contracts/json";
import type { Place } from "@/lib/contracts/secret";
import { SECRET_LIMITS } from "@/lib/contracts/secret-limits";
import { canonicalJson } from "../json/canonical-json";
import { keyOf } from "../json/digest";
import { findSecrets, replaceValues, type Found, type SecretPaths } from "./secret-paths";

/** Stands for a secret in text, and in a payload that belongs to no action. */
export const PLAIN_MASK = "[secret]";

const TAGGED_MASKS = /\[secret [0-9a-f]{8}\]/g;

/**
 * The tag changes with the value, so that differences between revisions show. The action's salt, which
 * never leaves the server, keeps it from confirming a guess.
 */
export function maskOf({ place, value }: Found, salt: string): string {
  return `[secret ${keyOf(canonicalJson([salt, place, value])).slice(0, 8)}]`;
}

export function countMasks(payload: JsonObject): number {
  return JSON.stringify(payload).match(TAGGED_MASKS)?.length ?? 0;
}

export function maskPayload(
  payload: JsonObject,
  paths: SecretPaths,
  salt?: string,
): { payload: JsonObject; masked?: Place[] } {
  if (paths.length === 0) return { payload };
  const masks = findSecrets(payload, paths).map((found) => ({
    place: found.place,
    value: salt === undefined ? PLAIN_MASK : maskOf(found, salt),
  }));
  if (masks.length === 0) return { payload };
  return { payload: replaceValues(payload, masks), masked: masks.map(({ place }) => place) };
}

function textsIn(value: Json): string[] {
  return typeof value === "object" ? Object.values(value ?? {}).flatMap(textsIn) : [String(value)];
}

/** The secret values that are worth looking for in text, as they are and as JSON spells them. Longest first. */
export function quotesOf(payload: JsonObject, paths: SecretPaths): string[] {
  const texts = findSecrets(payload, paths)
    .flatMap(({ value }) => textsIn(value))
    .filter((text) => text.length >= SECRET_LIMITS.quotedChars)
    .slice(0, SECRET_LIMITS.quotedValues);
  const spellings = new Set(texts.flatMap((text) => [text, JSON.stringify(text).slice(1, -1)]));
  return [...spellings].sort((a, b) => b.length - a.length);
}

/** Never for text that a person can choose, who would learn from the result whether they had guessed right. */
export function maskQuotes(text: string, quotes: readonly string[]): string;
export function maskQuotes(text: string | null, quotes: readonly string[]): string | null;
export function maskQuotes(text: string | undefined, quotes: readonly string[]): string | undefined;
export function maskQuotes(
  text: string | null | undefined,
  quotes: readonly string[],
): string | null | undefined {
  return text && quotes.reduce((masked, quote) => masked.replaceAll(quote, PLAIN_MASK), text);
}
