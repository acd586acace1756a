import type { Json } from "@/lib/contracts/json";
import { LIMITS } from "@/lib/contracts/limits";

/** Scripts that are written without spaces are taken a character at a time. */
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}";
const WORD = new RegExp(`[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{N}])+`, "gu");

const WORD_CHARS = 40;
/** Only the start of a long text is read, so that one value cannot crowd out the rest. */
const TEXT_CHARS = 1000;

function* textsOf(value: Json): Generator<string> {
  if (typeof value === "string" || typeof value === "number") yield String(value).slice(0, TEXT_CHARS);
  else if (typeof value === "object" && value !== null)
    for (const member of Object.values(value)) yield* textsOf(member);
}

/** The distinct words in a value, without case, accents or invisible marks. Used for both index and query. */
export function searchWords(value: Json): string[] {
  const words = new Set<string>();
  for (const text of textsOf(value)) {
    const plain = text
      .normalize("NFKD")
      .replace(/[\p{M}\p{Cf}]/gu, "")
      .toLowerCase();
    for (const [word] of plain.matchAll(WORD)) {
      words.add(word.length > WORD_CHARS ? word.slice(0, WORD_CHARS).toWellFormed() : word);
      if (words.size === LIMITS.searchWords) return [...words];
    }
  }
  return [...words];
}
