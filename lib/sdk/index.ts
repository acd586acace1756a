export { createClient, type Client } from "./client";
export { CertainFailure, ObligoError, type ErrorCode } from "./errors";
export { guard } from "./guard";
export type {
  CallOptions,
  EffectContext,
  EffectFunction,
  Guarded,
  GuardOptions,
  GuardResult,
  StartedResult,
  UnstartedResult,
} from "./guard-types";
export type { RequestOptions } from "./send-request";
export type { ClientOptions } from "./settings";
export type { WaitOptions } from "./wait-for-step";

export type { CitedRef, ProposeAction, ReportOutcome, ReviseAction } from "../contracts/action-commands";
export type { ActionStatus, Bundle, StartedBundle } from "../contracts/bundle";
export type { Json, JsonObject } from "../contracts/json";
