import type { Span } from "@/lib/contracts/statement-contract";
import { STATEMENT_LIMITS } from "@/lib/contracts/statement-limits";

/** A text with white space and typographic quotes evened out, and where each character of that came from. */
export interface Folded {
  text: string;
  origins: number[];
}

export function fold(text: string): Folded {
  const origins: number[] = [];
  let next = 0;
  for (const { 0: gap, index } of text.matchAll(/\s{2,}/g)) {
    while (next <= index) origins.push(next++);
    next = index + gap.length;
  }
  while (next < text.length) origins.push(next++);
  const even = text
    .replace(/\s{2,}|[^\S ]/g, " ")
    .replace(/[‘’‚‛]/g, "'")
    .replace(/[“”„‟«»]/g, '"');
  return { text: even, origins };
}

/** Scripts that are written without spaces have no word boundaries to keep to. */
const SPACED = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\d]/u;

/** Within a run of letters no whole word can begin, however long the run is. */
function nextWord(text: string, at: number): number {
  let next = at + 1;
  while (SPACED.test(text.charAt(next - 1)) && SPACED.test(text.charAt(next))) next++;
  return next;
}

/** Each place where a quote stands as whole words, up to one more than the limit. */
export function findQuote({ text, origins }: Folded, quote: string): Span[] {
  const sought = fold(quote.normalize("NFC").trim()).text;
  const splitsWord = (at: number): boolean =>
    SPACED.test(text.charAt(at - 1)) && SPACED.test(text.charAt(at));
  const spans: Span[] = [];
  for (let at = text.indexOf(sought); at !== -1; at = text.indexOf(sought, nextWord(text, at))) {
    if (splitsWord(at) || splitsWord(at + sought.length)) continue;
    spans.push({ start: origins[at] ?? 0, end: (origins[at + sought.length - 1] ?? 0) + 1 });
    if (spans.length > STATEMENT_LIMITS.occurrences) break;
  }
  return spans;
}

/** A little more than a quote, since it may have been cut in the middle of a number, date or name. */
export function around(text: string, { start, end }: Span, chars = 60): Span {
  const from = Math.max(0, start - chars);
  const to = Math.min(text.length, end + chars);
  const partial = from === 0 ? 0 : (/^\S*/.exec(text.slice(from, start))?.[0].length ?? 0);
  return { start: from + partial, end: to };
}
