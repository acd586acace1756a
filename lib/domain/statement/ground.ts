import type { Candidate, Period, Quote } from "@/lib/contracts/statement-commands";
import type { Span } from "@/lib/contracts/statement-contract";
import type { Fitted } from "../contract/fit-contract";
import { supportsValue } from "../contract/supports-value";
import { findQuote, fold, type Folded } from "../grounding/find-quote";
import { addressIn } from "../grounding/mentions";
import { supportsDays, type Place, type Support } from "../grounding/support";
import { overlaps } from "../text/tokens";
import { searchSentences, type SearchedSentence } from "../wording/search-sentences";
import type { CitedMaterial, World } from "./statement";

export interface Source extends CitedMaterial {
  folded: Folded;
  sentences: SearchedSentence[];
}

/** One quote of a candidate, looked up. */
export interface Ground {
  /** Its field, `period` or `evidence`. */
  name: string;
  field: Fitted | null;
  quote: string;
  source: Source;
  found: boolean;
  /** Whether it carries what is said, as against naming a party or bearing it out from elsewhere. */
  speaks: boolean;
  places: Span[];
  /** Those of `places` that it is taken to mean. */
  chosen: Span[];
  /** Null if it has no value, or is not found. */
  support: Support | null;
}

function supportFor(place: Place, field: Fitted | null, period: Period | null): Support | null {
  return field ? supportsValue(place, field) : period && supportsDays(place, period);
}

/** Words that occur more than once are taken from the sentence that holds most of the other quotes. */
function choose(
  ground: Pick<Ground, "source" | "places">,
  all: Pick<Ground, "source" | "places" | "speaks">[],
): Span[] {
  if (ground.places.length <= 1) return ground.places;
  const others = all.filter(({ source, speaks }) => speaks && source === ground.source);
  const scores = ground.places.map((place) => {
    const sentence = ground.source.sentences.find((each) => overlaps(each, place)) ?? place;
    return others.filter(({ places }) => places.some((each) => overlaps(each, sentence))).length;
  });
  const best = Math.max(...scores);
  return ground.places.filter((_, index) => scores[index] === best);
}

const WORST_FIRST: Support["verdict"][] = ["contradicts", "unclear", "supports"];

function combine(supports: Support[]): Support | null {
  const verdict = WORST_FIRST.find((each) => supports.some((support) => support.verdict === each));
  return verdict ? { verdict, spans: supports.flatMap(({ spans }) => spans) } : null;
}

export function groundQuotes(
  candidate: Candidate,
  fields: readonly Fitted[],
  { materials, wording }: World,
): Ground[] {
  const sources = new Map(
    [...materials].map(([id, each]) => {
      const sentences =
        each.sentences ?? [...searchSentences(wording.rules, each.text)].filter((found) => found !== null);
      return [id, { ...each, folded: fold(each.text), sentences }];
    }),
  );
  const onlyParties = fields.every(({ entry }) => entry.type === "party");
  const { period, evidence, withdraws } = candidate;

  function locate(
    name: string,
    { material, quote }: Quote,
    field: Fitted | null,
    speaks: boolean,
  ): Omit<Ground, "chosen" | "support"> {
    const source = sources.get(material);
    if (!source) throw new Error(`The material ${material} was not loaded`);
    const places = findQuote(source.folded, quote);
    const found =
      places.length > 0 || (field?.entry.type === "party" && addressIn(source, quote) !== undefined);
    return { name, field, quote, source, found, speaks, places };
  }
  const located = [
    ...fields.map((field) => locate(field.name, field, field, onlyParties || field.entry.type !== "party")),
    ...(period ? [locate("period", period, null, true)] : []),
    ...evidence.map((quote) => locate("evidence", quote, null, withdraws !== undefined)),
  ];

  return located.map((ground) => {
    const chosen = choose(ground, located);
    const { text, sent_at } = ground.source;
    const days = (ground.name === "period" && period) || null;
    const supports = chosen.flatMap(
      (span) => supportFor({ ...span, text, writtenAt: Date.parse(sent_at) }, ground.field, days) ?? [],
    );
    return { ...ground, chosen, support: combine(supports) };
  });
}

/** The materials that the terms come from. A party's name from somebody else's would put words in the speaker's mouth. */
export const speakingSources = (grounds: readonly Ground[]): Source[] => [
  ...new Set(grounds.filter(({ speaks, field }) => speaks || field).map(({ source }) => source)),
];
