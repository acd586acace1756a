import type { Bundle } from "../../contracts/bundle";
import { isJsonObject } from "../../contracts/json";
import type { Observation, RecordObservation } from "../../contracts/observation";
import type { Client } from "../client";
import { digestOf } from "../digest";
import { ObligoError } from "../errors";
import { assertExactJson } from "../exact-json";
import { countDown } from "../timers";
import { callUser } from "./call-user";
import type { ObserverSettings } from "./observer-settings";
import type { ObserverOptions, SeenEffect } from "./observer-types";

/** The event id is a digest of what is said, so any process that says it again changes nothing. */
async function observe(
  client: Client,
  said: Omit<RecordObservation, "event_id">,
  signal?: AbortSignal,
): Promise<Observation> {
  assertExactJson(said);
  const body = { event_id: await digestOf(said), ...said };
  return client.request("POST /observations", { body }, { signal });
}

export function recordEffect(client: Client, effect: SeenEffect, signal?: AbortSignal): Promise<Observation> {
  const { operation, target, payload, providerRef, actionId, external = false } = effect;
  const ids = { provider_ref: providerRef, action_id: actionId };
  return observe(client, { effect: "committed", operation, target, payload, external, ...ids }, signal);
}

/**
 * Counts down to when the effect can no longer appear. The server's clock was at least `updated_at` when
 * it sent the action, so this can run late but never early, whatever this machine's clock says.
 */
function untilTooLate({ execution, updated_at }: Bundle, lagMs: number): () => number {
  if (execution.permit_expires_at === null) return () => Infinity;
  return countDown(Date.parse(execution.permit_expires_at) + lagMs - Date.parse(updated_at));
}

/** Call it when the action is listed. Each call of the result is one look. */
export function prepareLook(
  { client, timeoutMs, lagMs }: ObserverSettings,
  findEffect: NonNullable<ObserverOptions["findEffect"]>,
  action: Bundle,
  signal: AbortSignal,
): () => Promise<void> {
  const leftMs = untilTooLate(action, lagMs);

  return async () => {
    const final = leftMs() === 0;
    const look = await callUser((context) => findEffect(structuredClone(action), context), timeoutMs, signal);
    if (look === "not-mine") return;
    const given: unknown = look;
    if (!isJsonObject(given) || !Array.isArray(given.found) || typeof given.complete !== "boolean") {
      throw new ObligoError(
        "invalid-request",
        "findEffect must return a list `found`, and a `complete` that is true or false.",
      );
    }

    for (const effect of look.found) await recordEffect(client, { ...effect, actionId: action.id }, signal);

    // After a mismatched effect something did happen, and what it amounts to is for an operator to say.
    const nothingSeen = look.found.length === 0 && action.execution.sightings.length === 0;
    if (!(nothingSeen && look.complete && final)) return;
    const { operation, target } = action.proposed_action;
    await observe(
      client,
      { effect: "absent", operation, target, action_id: action.id, external: false },
      signal,
    );
  };
}
