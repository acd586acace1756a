import type { Role } from "@/lib/contracts/access";
import type { Party } from "@/lib/contracts/fields";
import type { Config } from "../config/compile-config";
import type { Grant } from "../grant/grant";
import type { Instant } from "../obligation/obligation";
import type { SourceRecord } from "../source/source";

export interface VersionedConfig {
  version: number;
  config: Config;
}

/** A change to the account that an action has not seen yet. */
export type News = { at: Instant; by: Party } & (
  | ({ type: "config.saved" } & VersionedConfig)
  | { type: "membership.set"; person: string; roles: Role[]; groups: string[] }
);

/** A rejection or revocation of some action of the account. */
export interface Objection {
  action: string;
  operation: string;
  targetDigest: string;
  payloadDigest: string;
  at: Instant;
}

/** Another action with the same twin key. */
export interface Twin {
  id: string;
  status: "executing" | "unresolved" | "completed";
  /** When it came to have that status. */
  since: Instant;
}

export interface Usage {
  /** A decimal number. */
  used: string;
  /** When the oldest use that counts will stop counting. */
  freesAt: Instant | null;
}

/** What a transition reads by key. `readsOf` says which keys, and asking for any other is a fault. */
export interface Lookups {
  source(key: string): SourceRecord;
  /** One that is unsettled and the last to complete, where there are such. */
  twins(key: string): Twin[];
  /** Ids of open incidents about unauthorized effects of this operation on this target. */
  strayEffects(key: string): string[];
  usage(key: string, perMs: number): Usage;
}

/** All that a transition reads besides the action itself, as of one moment. */
export interface World extends Lookups {
  now: Instant;
  inForce: VersionedConfig;
  /** The config that the stored action was last assessed under. */
  earlierConfig: VersionedConfig;
  /** The reason for the halt, while the account is halted. */
  halt: string | null;
  /** Oldest first. */
  news: News[];
  objections: Objection[];
  /** For the action's actor and operation: those that are live, longest-lasting first, and any that it held. */
  grants: Grant[];
  /** Ids of open incidents about unauthorized effects that name the action. */
  incidents: string[];
}
