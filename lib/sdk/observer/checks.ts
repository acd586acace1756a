import { isJsonObject } from "../../contracts/json";
import type { Work } from "../../contracts/work";
import { ObligoError } from "../errors";
import { callUser } from "./call-user";
import type { ObserverSettings } from "./observer-settings";
import type { ObserverOptions } from "./observer-types";

/** Judges one check, under the binding that the judge was shown. */
export async function giveVerdict(
  { client, timeoutMs }: ObserverSettings,
  judgeCheck: NonNullable<ObserverOptions["judgeCheck"]>,
  { action, check }: Work["checks"][number],
  signal: AbortSignal,
): Promise<void> {
  const observed_at = new Date().toISOString();
  const verdict = await callUser(
    (context) => judgeCheck(check, structuredClone(action), context),
    timeoutMs,
    signal,
  );
  const given: unknown = verdict;
  if (!isJsonObject(given)) {
    throw new ObligoError("invalid-request", "judgeCheck must return a verdict: { status, reason }.");
  }

  const { status, reason, evidenceVersion, validForMs } = verdict;
  const body = {
    binding: action.binding,
    check,
    status,
    reason,
    observed_at,
    evidence_version: evidenceVersion,
    valid_for: validForMs === undefined ? undefined : `${Math.floor(validForMs)}ms`,
  };
  try {
    await client.request("POST /actions/{id}/verdicts", { params: { id: action.id }, body }, { signal });
  } catch (error) {
    // The action moved on meanwhile. If it still needs a verdict, it is listed again as it now is.
    if (!(error instanceof ObligoError && ["stale-binding", "wrong-status"].includes(error.code)))
      throw error;
  }
}
