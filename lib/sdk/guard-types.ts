import type { CitedRef } from "../contracts/action-commands";
import type { Bundle } from "../contracts/bundle";
import type { JsonObject } from "../contracts/json";
import type { Obligation } from "../contracts/obligation";
import type { Client } from "./client";
import type { ObligoError } from "./errors";

export interface EffectContext {
  /** The action's id. Pass it to the provider, so that it too does the work only once. */
  idempotencyKey: string;
  /** The signed proof of the start, for a provider that verifies it. */
  permit: string;
  /** The approved target; empty when the action has none. */
  target: string;
  /** Aborts on the time-out, and when the caller's signal does. */
  signal: AbortSignal;
  action: Bundle;
}

/** Does the work. It is given the approved payload, which a reviewer may have edited. */
export type EffectFunction<Payload, Value> = (
  payload: Payload,
  context: EffectContext,
) => Value | PromiseLike<Value>;

export interface WaitingOptions {
  /** How long a call waits before it returns `pending`. Default: 5 minutes. */
  waitMs?: number;
  /** Called whenever a call begins to wait. */
  onWaiting?: (action: Bundle, reviewUrl: string) => void | Promise<void>;
}

export interface GuardOptions<Value> extends WaitingOptions {
  /** Default: `createClient()`, made at the first call. */
  client?: Client;
  /** How long the function may take before its outcome is unknown. Default: the operation's `settle_within`. */
  timeoutMs?: number;
  /** Whether a thrown error proves that there was no effect. A CertainFailure always does. */
  isCertainFailure?: (error: unknown) => boolean;
  /** Picks the provider's id for the effect out of the function's value, for the record. */
  providerRef?: (value: Value) => string | undefined;
}

export interface CallOptions extends WaitingOptions {
  /** Names this call for good. The function runs at most once for it, in whichever process. */
  requestId: string;
  target?: string;
  inputRefs?: CitedRef[];
  narrative?: string;
  runId?: string;
  signal?: AbortSignal;
}

interface Explained<Action = Bundle> {
  /** What happened and what to do next, in words that a model can act on. */
  message: string;
  /** The action as it was last seen. */
  action: Action;
}

interface Started extends Explained {
  /** The approved payload or target is not the one that was proposed. */
  edited: boolean;
  /** False when the outcome could not be delivered, in which case the action becomes `unresolved`. */
  reported: boolean;
}

/** This call started the action. */
export type StartedResult<Value> =
  | (Started & { status: "completed"; value: Value })
  /** The function returned, but the operation is complete only once an observer has seen its effect. */
  | (Started & { status: "unconfirmed"; value: Value })
  /** The function gave no value, but an observer or an operator has found its effect. */
  | (Started & { status: "took-effect"; error: unknown })
  | (Started & { status: "failed"; error: unknown })
  | (Started & {
      status: "unknown";
      error: unknown;
      /** After a time-out: resolves once the function has settled after all, and that has been reported. */
      late?: Promise<StartedResult<Value>>;
    });

/** This call did not run the function. */
export type UnstartedResult =
  | (Explained & { status: "pending" })
  | (Explained & { status: "rejected"; reason: string | null })
  | (Explained & { status: "denied"; reason: string | null })
  | (Explained & { status: "cancelled"; reason: string | null })
  | (Explained & { status: "expired" })
  | (Explained & { status: "already-started" })
  /** Its action had come to an end, and has since been erased. */
  | (Explained<Bundle | null> & { status: "erased" })
  | (Explained<Bundle | null> & { status: "aborted" })
  | (Explained<Bundle | null> & { status: "unavailable"; error: ObligoError })
  | (Explained<Bundle | null> & { status: "invalid"; error: ObligoError });

/** What is left out stays as it is. */
export interface Changes<Payload> {
  payload?: Payload;
  target?: string;
  /** Replaces all input refs. Cite the versions that you have now read. */
  inputRefs?: CitedRef[];
  reason?: string;
}

/** The action waits on its agent, and has not run. */
export interface RevisionWanted extends Explained {
  status: "needs-revision";
  /** The first that applies. `overtaken`: the action changed before a revision arrived, which was not made. */
  cause: "overtaken" | "source-changed" | "check-failed" | "missing-refs" | "other";
  /** The refs to read again. */
  moved: { ref: string; cited: string | null; published: string | null }[];
  /** The obligations that wait on the agent, each with its reason and remedy. */
  unmet: Obligation[];
}

export interface NeedsRevision<Payload, Value> extends RevisionWanted {
  /** Revises the action and carries the call on, with a fresh `waitMs`. */
  revise(changes: Changes<Payload>): Promise<GuardResult<Value, Payload>>;
}

export type GuardResult<Value, Payload = JsonObject> =
  | StartedResult<Value>
  | NeedsRevision<Payload, Value>
  | UnstartedResult;

export type Guarded<Payload, Value> = (
  payload: Payload,
  call: CallOptions,
) => Promise<GuardResult<Value, Payload>>;
