import type { Cue, CueKind, Span } from "@/lib/contracts/statement-contract";
import { overlaps } from "../text/tokens";
import type { ListName, Rules } from "./phrases";
import { cueAt, readSentence, type ReadSentence } from "./read-sentence";
import type { SearchedSentence } from "./search-sentences";
import type { Sentence } from "./sentences";
import type { Known } from "./unlisted-words";

export interface Passage {
  text: string;
  sentences: readonly SearchedSentence[];
  /** Where the quotes stand. */
  quoted: readonly Span[];
  /** Other places where the same words stand. */
  elsewhere: readonly Span[];
}

export interface ReadPassage {
  /** The whole sentences round the quotes, with what introduces them. */
  spans: Span[];
  read: ReadSentence[];
}

function refersBack(text: string, sentence: SearchedSentence): Cue[] {
  const refers = sentence.phrases.some(({ list }) => list === "references");
  return refers ? [cueAt(text, sentence, "unlisted")] : [];
}

/** What is said nearby may qualify a sentence or may be about something else, which only a person can tell. */
function doubtsNearby(rules: Rules, passage: Passage, own: readonly Sentence[], known: Known): Cue[] {
  const { text, sentences, elsewhere } = passage;
  const leadIns = own.flatMap(({ leadIn }) => leadIn ?? []);
  const nearby = sentences.flatMap((sentence, index) => {
    if (own.includes(sentence) || sentence.repeated || leadIns.some((each) => overlaps(each, sentence)))
      return [];
    const follows = own.some((each) => each === sentences[index - 1]);
    const precedes = own.some((each) => each === sentences[index + 1]);
    const repeats = elsewhere.some((span) => overlaps(span, sentence));
    if (!follows && !precedes && !repeats) return [];
    const weak = readSentence(rules, text, sentence, known).cues.filter(
      ({ kind }) =>
        kind === "condition" ||
        kind === "hedge" ||
        (kind === "negation" && (follows || repeats)) ||
        (kind === "doubt" && precedes),
    );
    return [...weak, ...(follows ? refersBack(text, sentence) : [])];
  });

  return nearby.map((cue) => ({ ...cue, kind: "unlisted" }));
}

const CUE_ELSEWHERE: Partial<Record<ListName, CueKind>> = {
  disclaimers: "unlisted",
  conditions: "unlisted",
  ends: "end",
};

/** A disclaimer, a condition or an end date counts wherever the sender puts it, as in a postscript. */
function cuesElsewhere({ text, sentences }: Passage, spans: readonly Span[]): Cue[] {
  return sentences.flatMap((sentence) => {
    const isOwn = spans.some((span) => overlaps(span, sentence));
    return sentence.phrases.flatMap((phrase) => {
      const kind = CUE_ELSEWHERE[phrase.list];
      const counts = phrase.list === "disclaimers" || !(isOwn || sentence.repeated);
      return kind && counts ? cueAt(text, phrase, kind) : [];
    });
  });
}

/** Reads whole sentences, so that quoting past a hedge does not hide it. */
export function readPassage(rules: Rules, passage: Passage, known: Known): ReadPassage {
  const own = passage.sentences.filter((sentence) => passage.quoted.some((span) => overlaps(span, sentence)));
  const spans = own.flatMap(({ start, end, leadIn }) => [...(leadIn ? [leadIn] : []), { start, end }]);
  return {
    spans: [...new Map(spans.map((span) => [span.start, span])).values()],
    read: [
      ...own.map((sentence) => readSentence(rules, passage.text, sentence, known)),
      {
        cues: [...doubtsNearby(rules, passage, own, known), ...cuesElsewhere(passage, spans)],
        firm: [],
      },
    ],
  };
}

/** The clause that a condition's cue begins, or that it ends, as in "weather permitting". */
export function conditionAt(text: string, cue: Span, sentence: Span): string {
  const stop = /,(?!\d)|[;()—–]|\s-\s|[.!]$/;
  const [after = ""] = text.slice(cue.end, sentence.end).split(stop);
  const before = after.trim() === "" ? (text.slice(sentence.start, cue.start).split(stop).at(-1) ?? "") : "";
  return (before + text.slice(cue.start, cue.end) + after).replace(/\s+/g, " ").trim();
}
