import type { Level } from "pino";
import type { Runtime } from "@/lib/server/runtime/runtime";

export interface AnsweredRequest {
  /** A route's name. Never the address, which is the caller's text and may hold a secret. */
  route: string;
  status: number;
  /** From `performance.now()`. */
  since: number;
  code?: string | undefined;
  /** The id of the key that called. */
  key?: string | undefined;
}

/** Most refusals are the gate at work, and are in the case's history. A limited key is logged once, by the limiter. */
function levelOf(status: number): Level {
  if (status >= 500) return "warn";
  return status === 401 || status === 403 ? "info" : "debug";
}

export function recordRequest(
  { log, metrics }: Runtime,
  { route, status, since, code, key }: AnsweredRequest,
): void {
  const ms = performance.now() - since;
  metrics?.requestAnswered(route, status, ms / 1000);
  log[levelOf(status)]({ route, status, code, key, ms: Math.round(ms) }, "A request was answered");
}
