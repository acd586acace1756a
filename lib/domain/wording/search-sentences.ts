import type { Span } from "@/lib/contracts/statement-contract";
import { slice, tokenize, type Token } from "../text/tokens";
import { findPhrases, type ListName, type Rules } from "./phrases";
import { spanOf } from "./read-sentence";
import { sentencesOf, type Sentence } from "./sentences";

export interface SearchedSentence extends Sentence {
  /** The listed phrases in it. */
  phrases: (Span & { list: ListName })[];
}

/** It ends at white space, where no token is cut. */
const STRETCH = /[^]{1,4000}\S*/g;

/**
 * Finds a text's sentences, and the phrases in each. A long text takes a good part of a second, so this gives null
 * between short stretches of work, where a caller may let others have a turn.
 */
export function* searchSentences(rules: Rules, text: string): Generator<SearchedSentence | null> {
  for (const sentence of sentencesOf(text)) {
    const tokens: Token[] = [];
    for (const { 0: stretch, index } of slice(text, sentence).matchAll(STRETCH)) {
      yield null;
      const start = sentence.start + index;
      for (const token of tokenize(text, { start, end: start + stretch.length })) tokens.push(token);
    }
    const phrases = findPhrases(rules, tokens).map((match) => ({
      ...spanOf(tokens, match),
      list: match.list,
    }));
    yield { ...sentence, phrases };
  }
}
