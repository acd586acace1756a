import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Entry, Fault, Order, Reply } from "../ledger";

export interface Exchange<Of extends Order = Order> {
  order: Of;
  server: number;
  repeat: boolean;
  sentAt: number;
  /** Infinity if its process was killed first. */
  endedAt: number;
  reply: Reply;
}

export type ExchangeOf<Kind extends Order["kind"]> = Exchange<Order & { kind: Kind }>;

/** All the ledgers together. Exchanges are in the order in which they were sent. */
export interface History {
  exchanges: Exchange[];
  actions: Map<string, Exchange[]>;
  effects: Map<string, string[]>;
  faults: Fault[];
  checkpoints: string[];
  complaints: string[];
}

export interface Finding {
  /** How often it was put to the test, by the kind of test. A check that was never tried could not have failed. */
  trials: Record<string, number>;
  violations: string[];
  figures?: string[];
}

export const isAcknowledged = ({ reply }: Exchange): boolean => reply.status >= 200 && reply.status < 300;
export const isRefused = ({ reply }: Exchange): boolean => reply.status >= 400 && reply.status < 500;
/** It may have been carried out, or may be yet. A 503 can follow a commit. */
export const isInDoubt = (exchange: Exchange): boolean => !isAcknowledged(exchange) && !isRefused(exchange);

export function ofKind<Kind extends Order["kind"]>(exchanges: Exchange[], kind: Kind): ExchangeOf<Kind>[] {
  return exchanges.filter((exchange): exchange is ExchangeOf<Kind> => exchange.order.kind === kind);
}

export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  if (groups.get(key)?.push(item) === undefined) groups.set(key, [item]);
}

export function toHistory(ledgers: Iterable<Entry>[]): History {
  const history: History = {
    exchanges: [],
    actions: new Map(),
    effects: new Map(),
    faults: [],
    checkpoints: [],
    complaints: [],
  };
  for (const ledger of ledgers) {
    const sent = new Map<string, Exchange>();
    for (const entry of ledger) {
      switch (entry.type) {
        case "sent": {
          const { order, server, repeat = false, at: sentAt } = entry;
          const exchange = { order, server, repeat, sentAt, endedAt: Infinity, reply: { status: 0 } };
          sent.set(entry.exchange, exchange);
          history.exchanges.push(exchange);
          break;
        }
        case "ended":
          Object.assign(sent.get(entry.exchange) ?? {}, { endedAt: entry.at, reply: entry.reply });
          break;
        case "effect":
          addTo(history.effects, entry.action, entry.effect);
          break;
        case "fault":
          history.faults.push(entry.fault);
          break;
        case "checkpoint":
          history.checkpoints.push(entry.note);
          break;
        case "complaint":
          history.complaints.push(entry.text);
      }
    }
  }
  history.exchanges.sort((one, other) => one.sentAt - other.sentAt);
  for (const exchange of history.exchanges) {
    if ("action" in exchange.order) addTo(history.actions, exchange.order.action, exchange);
  }
  return history;
}

/** What follows the last line break is a line that `kill -9` cut short, and that its writer never acted on. */
function* entriesOf(text: string): Generator<Entry> {
  for (const line of text.split("\n").slice(0, -1)) yield JSON.parse(line);
}

export async function readHistory(folder: string): Promise<History> {
  const texts = await Promise.all(
    (await readdir(folder)).map((name) => readFile(join(folder, name), "utf8")),
  );
  return toHistory(texts.map(entriesOf));
}
