import { ok, type Result } from "@/lib/contracts/result";
import { WordingDocument, type WordingTrial } from "@/lib/contracts/statement-contract";
import { STATEMENT_LIMITS } from "@/lib/contracts/statement-limits";
import { readDocument, type DocumentText, type ReadDocument } from "../config/read-document";
import { findDates } from "../grounding/dates";
import { findNumerals } from "../grounding/numerals";
import type { Fault } from "../json/validate";
import type { Instant } from "../obligation/obligation";
import { tokenize } from "../text/tokens";
import { BUILT_IN_RULES } from "./built-in-rules";
import type { Rules } from "./phrases";
import { readingOf, readSentence } from "./read-sentence";
import { sentencesOf } from "./sentences";

const WORDING = { subject: "The wording", ifEmpty: "Start from version 0, which is built in." };

function faultsOf(document: WordingDocument): Fault[] {
  const message = `must be at most ${STATEMENT_LIMITS.phraseWords} words`;
  return Object.entries(document).flatMap(([list, phrases]) =>
    phrases.flatMap((phrase, index) =>
      tokenize(phrase).length > STATEMENT_LIMITS.phraseWords ? { path: [list, index], message } : [],
    ),
  );
}

export function readWording(written: DocumentText): Result<ReadDocument<WordingDocument>> {
  return readDocument(written, WORDING, WordingDocument, faultsOf);
}

let builtIn: ReadDocument<WordingDocument> | undefined;

export function builtInWording(): ReadDocument<WordingDocument> {
  if (builtIn) return builtIn;
  const read = readWording({ text: BUILT_IN_RULES, format: "yaml" });
  if (!read.ok) throw new Error(`The built-in wording rules are not valid: ${read.refusal.detail}`);
  return (builtIn = read.value);
}

/** As if a candidate had taken up every number and date. Its other values would account for more words. */
export function tryWording(rules: Rules, text: string, now: Instant): Result<WordingTrial> {
  const whole = { start: 0, end: text.length };
  const known = {
    values: [...findDates(text, whole, now), ...findNumerals(text, whole)],
    words: new Set<string>(),
  };
  const sentences = sentencesOf(text).map((sentence) => {
    const read = readSentence(rules, text, sentence, known);
    return { start: sentence.start, end: sentence.end, reading: readingOf([read]), cues: read.cues };
  });
  return ok({ sentences });
}
