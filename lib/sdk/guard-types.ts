import type { CitedRef } from "../contracts/action-commands";
import type { Bundle } from "../contracts/bundle";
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
  | (Explained & { status: "needs-revision" })
  | (Explained & { status: "rejected"; reason: string | null })
  | (Explained & { status: "denied"; reason: string | null })
  | (Explained & { status: "cancelled"; reason: string | null })
  | (Explained & { status: "expired" })
  | (Explained & { status: "already-started" })
  | (Explained<Bundle | null> & { status: "aborted" })
  | (Explained<Bundle | null> & { status: "unavailable"; error: ObligoError })
  | (Explained<null> & { status: "invalid"; error: ObligoError });

export type GuardResult<Value> = StartedResult<Value> | UnstartedResult;

export type Guarded<Payload, Value> = (payload: Payload, call: CallOptions) => Promise<GuardResult<Value>>;
