import type { Role } from "@/lib/contracts/access";
import type { Party } from "@/lib/contracts/fields";
import type { Config } from "../config/compile-config";
import type { Instant } from "../obligation/obligation";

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

/** All that a transition reads besides the action itself, as of one moment. */
export interface World {
  now: Instant;
  inForce: VersionedConfig;
  /** The reason for the halt, while the account is halted. */
  halt: string | null;
  /** Oldest first. */
  news: News[];
  objections: Objection[];
}
