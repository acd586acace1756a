import type { Bundle, StartedBundle } from "../contracts/bundle";
import type { Client } from "./client";
import { ObligoError, type ErrorCode } from "./errors";
import type { RevisionWanted, UnstartedResult, WaitingOptions } from "./guard-types";
import { backOffMs, pause } from "./timers";
import { resultOfError, resultOfStatus } from "./unstarted-results";

/** The action moved on between reading and starting it. Reading it again says how. */
const OVERTAKEN: readonly ErrorCode[] = [
  "already-started",
  "wrong-status",
  "halted",
  "binding-mismatch",
  "obligations-unmet",
];

export interface Start {
  status: "started";
  action: StartedBundle;
  attempt: string;
}

/** A start that went through unheard, and that the server would not confirm. It is reported as failed. */
export interface LostStart {
  status: "lost";
  action: Bundle;
  error: unknown;
}

interface StartOptions extends Pick<WaitingOptions, "onWaiting"> {
  leftMs: () => number;
  signal?: AbortSignal;
}

/** Waits for the action and starts it, going back to waiting whenever its authority lapses in between. */
export async function startWhenAuthorized(
  client: Client,
  proposed: Bundle,
  options: StartOptions,
): Promise<Start | LostStart | RevisionWanted | UnstartedResult> {
  const { leftMs, signal, onWaiting } = options;
  let action = proposed;
  try {
    for (let refusals = 0; ; refusals++) {
      if (action.next.step === "wait") {
        await onWaiting?.(action, client.reviewUrl(action.id));
        if (leftMs() > 0) action = await client.wait(action.id, { waitMs: leftMs(), signal });
      }
      if (action.next.step !== "start") return resultOfStatus(action);

      const start = await tryStart(client, action, options);
      if (start) return start;
      if (refusals > 0) await pause(Math.min(backOffMs(refusals), leftMs()), signal);
      action = await client.get(action.id, { signal });
      if (refusals > 0 && leftMs() === 0) return resultOfStatus(action);
    }
  } catch (error) {
    return resultOfError(error, action, signal);
  }
}

async function tryStart(
  client: Client,
  action: Bundle,
  { leftMs, signal }: StartOptions,
): Promise<Start | LostStart | undefined> {
  const attempt = crypto.randomUUID();
  const unanswered: ObligoError[] = [];
  try {
    const started = await client.start(action, attempt, {
      signal,
      retryForMs: Math.max(client.retryForMs, leftMs()),
      onTransientError: (error) => unanswered.push(error),
    });
    return { status: "started", action: started, attempt };
  } catch (error) {
    const released = unanswered.length > 0 ? await releaseAttempt(client, action.id, attempt) : undefined;
    if (released) return { status: "lost", action: released, error };
    if (error instanceof ObligoError && OVERTAKEN.includes(error.code)) return undefined;
    throw error;
  }
}

/**
 * If this attempt holds the start, nothing will ever run under it, and saying so spares an operator an
 * unresolved action. If it does not, the server refuses the report.
 */
function releaseAttempt(client: Client, id: string, attempt: string): Promise<Bundle | undefined> {
  const detail = "The reply to the start was lost, so nothing was run.";
  return client.report(id, { attempt, result: "failed", detail }, { retryForMs: 0 }).catch(() => undefined);
}
