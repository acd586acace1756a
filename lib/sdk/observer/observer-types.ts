import type { Bundle } from "../../contracts/bundle";
import type { JsonObject } from "../../contracts/json";
import type { ObligationStatus } from "../../contracts/obligation";
import type { Observation } from "../../contracts/observation";
import type { Source } from "../../contracts/source";
import type { Client } from "../client";

/** Every observer of an account is shown all wanted refs and unsettled actions. This leaves one to others. */
export type NotMine = "not-mine";

/** What a system of record holds under one ref. */
export interface Reading {
  /** Must change whenever the facts do. */
  version: string;
  facts?: JsonObject;
  /** False when a page, a field or a part is missing. */
  complete: boolean;
  /** How many records were read, of how many. With fewer than expected, the reading is partial. */
  seen?: number;
  expected?: number;
}

export interface Verdict {
  status: ObligationStatus;
  /** Shown to reviewers and to the agent. */
  reason: string;
  evidenceVersion?: string;
  /** Afterwards the check is unknown, and is judged again. */
  validForMs?: number;
}

/** An effect as the system of record has it, which need not be as it was approved. */
export interface SeenEffect {
  operation: string;
  target: string;
  /** The id that the system of record gave it. */
  providerRef: string;
  payload?: JsonObject;
  /** Without it, Obligo matches by operation, target and payload. */
  actionId?: string;
  /** Done outside Obligo, such as by staff: it is recorded, and raises no incident. */
  external?: boolean;
}

export interface Look {
  /** Every effect of this action. Two are a duplicate, and raise an incident. */
  found: Omit<SeenEffect, "actionId" | "external">[];
  /** True only if everywhere that the effect could be was searched. */
  complete: boolean;
}

export interface WorkContext {
  /** Aborts on the time-out, and when the observer stops. */
  signal: AbortSignal;
}

type Answer<Value> = Value | PromiseLike<Value>;

/** What the observer was doing when something went wrong. */
export type FailedWork =
  | { kind: "list" }
  | { kind: "source"; ref: string }
  | { kind: "check"; actionId: string; check: string }
  | { kind: "effect"; actionId: string };

export interface ObserverOptions {
  /** Default: `createClient()`. Its key must be an observer key. */
  client?: Client;
  /** A throw or a time-out publishes the source as unavailable. */
  readSource?: (ref: string, context: WorkContext) => Answer<Reading | NotMine>;
  /** A throw or a time-out gives no verdict. */
  judgeCheck?: (check: string, action: Bundle, context: WorkContext) => Answer<Verdict>;
  /** A throw or a time-out records nothing. */
  findEffect?: (action: Bundle, context: WorkContext) => Answer<Look | NotMine>;
  /** Told of every fault that the observer carries on from. Default: one line on standard error. */
  onError?: (error: unknown, work: FailedWork) => void | Promise<void>;
  /** How many calls of each of the three functions run at once. Default: 4. */
  concurrency?: number;
  /** How long one call may take. Default: 30 seconds. */
  timeoutMs?: number;
  /** The first pause before work that stays listed is tried again. It doubles. Default: 1 second. */
  retryMs?: number;
  /** The longest such pause. Default: 1 minute. */
  maxRetryMs?: number;
  /** The longest that an effect takes to show in `findEffect`, from its permit's expiry. Default: 1 minute. */
  lagMs?: number;
  /** How often the refs that it has published are read again. Default: never. */
  rereadMs?: number;
  /** For how long after a ref was last wanted or pushed. Default: 24 hours. */
  rereadForMs?: number;
  /** How often a reread that finds no change is published. Keep it below `max_age`. Default: 5 minutes. */
  refreshMs?: number;
}

export interface Observer {
  /** Does the account's work until the signal aborts. It rejects only for a wrong key or address. */
  run(options?: { signal?: AbortSignal }): Promise<void>;
  /** Says at once that a source has changed, or cannot be read. */
  publish(ref: string, reading: Reading | "unavailable"): Promise<Source>;
  /** Says at once that an effect was committed. Saying it again changes nothing. */
  record(effect: SeenEffect): Promise<Observation>;
}
