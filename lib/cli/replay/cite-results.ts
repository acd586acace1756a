import type { CitedRef } from "@/lib/contracts/action-commands";
import type { Json } from "@/lib/contracts/json";
import { shorten } from "@/lib/domain/text/phrases";
import type { ToolCall } from "./read-runs";

/** Together these keep a proposal's evidence well inside the API's limit on a body. */
export const EXCERPT_CHARS = 12_000;
const CITED_RESULTS = 8;
const SEARCHED_RESULTS = 200;
const SEARCHED_IDS = 100;

export interface ToolResult {
  ref: string;
  /** The ids in the arguments of the call that gave it. */
  askedFor: string[];
  text: string;
}

function stringsIn(value: Json): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** "HAT136" and "gift_card_17" name one thing. "economy", "JFK" and dates are in nearly every result. */
function idsIn(value: Json): string[] {
  const isId = (text: string): boolean =>
    /^\S{5,100}$/.test(text) && /[\d@]|^[A-Z]+$/.test(text) && !/^\d{4}-\d\d-\d\d/.test(text);
  return [...new Set(stringsIn(value).filter(isId))].slice(0, SEARCHED_IDS);
}

export function toToolResult({ operation, payload }: ToolCall, text: string): ToolResult {
  // Sorted, so that the ref does not depend on the order in which the file has the arguments.
  const subjects = Object.keys(payload)
    .sort()
    .map((key) => payload[key])
    .filter((value) => typeof value === "string");
  const ids = idsIn(subjects);
  const ref = shorten([operation, ...(ids.length > 0 ? ids : subjects)].join("/"), 120);
  return { ref, askedFor: idsIn(payload), text };
}

/** For each id in the call's arguments: the result that first showed it, and those of calls about it. */
export function citeResults({ payload }: ToolCall, earlier: readonly ToolResult[]): CitedRef[] {
  const ids = idsIn(payload);
  const recent = earlier.slice(-SEARCHED_RESULTS);
  const origins = new Set(ids.map((id) => recent.find(({ text }) => text.includes(id))));
  const related = recent.filter(
    (result) => origins.has(result) || result.askedFor.some((id) => ids.includes(id)),
  );

  const latest = new Map(related.map(({ ref, text }) => [ref, text]));
  return [...latest]
    .slice(-CITED_RESULTS)
    .map(([ref, text]) => ({ ref, excerpt: shorten(text, EXCERPT_CHARS) }));
}
