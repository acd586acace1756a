// All that the seed fixes. It does not fix timing: what a fault hits, and who wins a race, differ from run to run.
import { createHash } from "node:crypto";
import type { FaultKind } from "./ledger";

/** In every hundred actions. */
const STORIES = {
  allowed: 48,
  reviewed: 12,
  awaited: 8,
  sourced: 8,
  observed: 5,
  deniable: 3,
  pooled: 3,
  rivals: 3,
  revoked: 3,
  "approved-again": 2,
  "revoked-in-a-race": 3,
  lapsed: 1,
  rejected: 1,
};
const ENDINGS = { succeeded: 93, failed: 3, unknown: 2, silent: 2 };
const MISCHIEF = { none: 92, "drop-reply": 4, repeat: 4 };
const ROUTINGS = { hops: 1, stays: 1, "agent-stays": 1 };
/** In every 25 faults. */
const FAULTS: Record<FaultKind, number> = {
  "stop-database": 1,
  "crash-database": 2,
  "freeze-database": 1,
  "cut-listen": 7,
  "kill-server": 2,
  "kill-agent": 4,
  "kill-agent-before-effect": 4,
  "kill-agent-after-effect": 4,
};

export type Story = keyof typeof STORIES;
export type Mischief = keyof typeof MISCHIEF;
export type Routing = keyof typeof ROUTINGS;

export interface PlannedAction {
  serial: number;
  story: Story;
  /** From 1 to 100. */
  amount: number;
  ending: keyof typeof ENDINGS;
  /** What the network does to each of its writes. */
  mischief: Mischief;
  routing: Routing;
}

export interface PlannedFault {
  kind: FaultKind;
  afterActions: number;
  /** Chooses the server or agent. */
  lot: number;
}

function lot(seed: string, ...name: (string | number)[]): number {
  return createHash("sha256")
    .update([seed, ...name].join("/"))
    .digest()
    .readUInt32BE();
}

function deckOf<Card extends string>(counts: Record<Card, number>): Card[] {
  const cards = Object.keys(counts) as Card[];
  return cards.flatMap((card) => Array.from({ length: counts[card] }, () => card));
}

function shuffled<Card>(cards: Card[], seed: string): Card[] {
  return cards
    .map((card, index) => ({ card, place: lot(seed, index) }))
    .sort((one, other) => one.place - other.place)
    .map(({ card }) => card);
}

/** Deals each deck whole, so that a short run has every card. */
function* deal<Card extends string>(counts: Record<Card, number>, seed: string): Generator<Card, never> {
  for (let round = 0; ; round++) yield* shuffled(deckOf(counts), `${seed}/${round}`);
}

export function* planActions(seed: string): Generator<PlannedAction, never> {
  const stories = deal(STORIES, `${seed}/stories`);
  const endings = deal(ENDINGS, `${seed}/endings`);
  const mischief = deal(MISCHIEF, `${seed}/mischief`);
  const routings = deal(ROUTINGS, `${seed}/routings`);
  for (let serial = 0; ; serial++) {
    yield {
      serial,
      story: stories.next().value,
      amount: 1 + (lot(seed, "amount", serial) % 100),
      ending: endings.next().value,
      mischief: mischief.next().value,
      routing: routings.next().value,
    };
  }
}

/** One of each of the `first` and then the deck, in a shuffled order, spread evenly over the actions. */
export function planFaults(
  seed: string,
  faults: number,
  actions: number,
  first: readonly FaultKind[],
): PlannedFault[] {
  const deck = deal(FAULTS, `${seed}/faults`);
  const kinds = Array.from({ length: faults }, (_, index) => first[index] ?? deck.next().value);
  return shuffled(kinds, `${seed}/order`).map((kind, index) => ({
    kind,
    afterActions: Math.ceil(((index + 1) * actions) / (faults + 1)),
    lot: lot(seed, "victim", index),
  }));
}
