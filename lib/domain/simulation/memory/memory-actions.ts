import type { Refusal } from "@/lib/contracts/result";
import type { Action } from "../../action/action";
import type { Command } from "../../action/commands/command";
import { propose, type Proposal } from "../../action/commands/propose";
import type { NewEvent, Progress } from "../../action/progress";
import { twinKeyOf } from "../../action/reads";
import { roomsOf } from "../../action/takings";
import { transition } from "../../action/transition";
import type { News, Objection, Twin, Usage, VersionedConfig, World } from "../../action/world";
import type { Config } from "../../config/compile-config";
import { keyOf } from "../../json/digest";
import { add, decimalText, parseDecimal } from "../../measure/decimal";
import type { Instant } from "../../obligation/obligation";
import type { Publication, SourceRecord, SourceVersion } from "../../source/source";
import { ADMIN, AGENT } from "./cast";
import type { MemoryClock } from "./memory-clock";

interface Entry extends Progress {
  /** How much of the account's news it has heard. */
  heard: number;
  config: VersionedConfig;
}

/** What is there before the simulation adds anything. For a real case, it is that case's world. */
export type Backdrop = Pick<
  World,
  "halt" | "grants" | "incidents" | "source" | "twins" | "strayEffects" | "usage"
>;

const EMPTY: Backdrop = {
  halt: null,
  grants: [],
  incidents: [],
  source: () => ({ publications: [], versions: [] }),
  twins: () => [],
  strayEffects: () => [],
  usage: () => ({ used: "0", freesAt: null }),
};

/** Stands in for the store, and nothing else: every decision is `transition`'s. Allowances here never refill. */
export class MemoryActions {
  private readonly entries = new Map<string, Entry>();
  private readonly sources = new Map<string, SourceRecord>();
  private readonly news: News[] = [];
  private readonly objections: Objection[] = [];

  constructor(
    private readonly clock: MemoryClock,
    private inForce: VersionedConfig,
    private readonly backdrop = EMPTY,
  ) {}

  /** Takes in an action that has caught up with the backdrop. */
  adopt(action: Action, events: NewEvent[] = []): void {
    this.entries.set(action.id, { action, events, heard: this.news.length, config: this.inForce });
  }

  configure(config: Config): void {
    this.inForce = { version: this.inForce.version + 1, config };
    this.news.push({ type: "config.saved", at: this.clock.now, by: ADMIN, ...this.inForce });
  }

  source(key: string): SourceRecord {
    return this.sources.get(key) ?? this.backdrop.source(key);
  }

  publish(key: string, publication: Publication, facts: SourceVersion["facts"]): void {
    const { publications, versions } = this.source(key);
    const { version, seq: firstSeq } = publication;
    const isNew = version !== null && !versions.some((each) => each.version === version);
    this.sources.set(key, {
      publications: [...publications, publication],
      versions: isNew ? [...versions, { version, firstSeq, facts }] : versions,
    });
  }

  propose(proposal: Proposal): Action {
    const origin = {
      id: `act_simulated${this.entries.size + 1}`,
      salt: "",
      account: "simulation",
      actsFor: null,
      by: AGENT,
    };
    const { action, events } = propose(
      proposal,
      origin,
      this.worldFor({ heard: this.news.length, config: this.inForce }),
    );
    this.adopt(action, events);
    return action;
  }

  /** Brings an action up to date, and applies a command if there is one. */
  change(id: string, command: Command | null = null): Progress & { refusal: Refusal | null } {
    const entry = this.entries.get(id);
    if (!entry) throw new Error(`The simulation has no action ${id}`);
    const { action, events: added, refusal } = transition(entry.action, command, this.worldFor(entry));
    const events = [...entry.events, ...added];
    this.adopt(action, events);
    for (const { type, at } of added) if (type === "action.revoked") this.object(action, at);
    return { action, events, refusal };
  }

  private object({ id, operation, assessment, revision }: Action, at: Instant): void {
    const digests = { targetDigest: keyOf(assessment.target), payloadDigest: revision.payloadDigest };
    this.objections.push({ action: id, operation, at, ...digests });
  }

  private started(): Action[] {
    return [...this.entries.values()]
      .map(({ action }) => action)
      .filter(({ execution }) => execution !== null);
  }

  private twins(key: string): Twin[] {
    return this.started().flatMap((action) => {
      const { id, status, statusAt: since } = action;
      const counts = status === "executing" || status === "unresolved" || status === "completed";
      return counts && twinKeyOf(action) === key ? { id, status, since } : [];
    });
  }

  private usage(key: string, perMs: number): Usage {
    const before = this.backdrop.usage(key, perMs);
    const rooms = this.started().flatMap((action) => (action.status === "failed" ? [] : roomsOf(action)));
    const amounts = rooms.filter((room) => room.key === key).map(({ amount }) => parseDecimal(amount));
    return { ...before, used: decimalText(amounts.reduce(add, parseDecimal(before.used))) };
  }

  private worldFor({ heard, config }: Pick<Entry, "heard" | "config">): World {
    return {
      ...this.backdrop,
      now: this.clock.now,
      inForce: this.inForce,
      earlierConfig: config,
      news: this.news.slice(heard),
      objections: this.objections,
      source: (key) => this.source(key),
      twins: (key) => [...this.backdrop.twins(key), ...this.twins(key)],
      usage: (key, perMs) => this.usage(key, perMs),
    };
  }
}
