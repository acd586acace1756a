import type { Bundle } from "../contracts/bundle";
import { isCallFault, ObligoError } from "./errors";
import type { RevisionWanted, UnstartedResult } from "./guard-types";
import { describeSettler } from "./judge-outcome";
import { isAwaited, revisionWanted } from "./revision-wanted";

const CALL_AGAIN = "Call again with the same arguments to carry on.";
const AFTER_SETTLING =
  "Calling again cannot help until then, so tell the user. Once it is settled, the same arguments carry on.";
const FINAL = "Nothing was done. Do not try it again as it is.";

/** What to tell a caller about an action that this call is not going to start. */
export function resultOfStatus(action: Bundle): RevisionWanted | UnstartedResult {
  const { status, next, closed } = action;
  switch (status) {
    case "needs-review":
    case "authorized":
      return next.step === "revise"
        ? revisionWanted(action)
        : { status: "pending", action, message: `Nothing was done yet. ${pendingMessage(action)}` };
    case "rejected":
    case "denied":
    case "cancelled":
      return { status, action, reason: closed?.reason ?? null, message: closedMessage(action) };
    case "expired":
      return {
        status,
        action,
        message: "It expired before it started, so nothing was done. If it is still wanted, make a new call.",
      };
    case "executing":
      return alreadyStarted(
        action,
        action.execution.report ? "no observer has confirmed its outcome yet" : "its outcome is not in yet",
      );
    case "unresolved":
      return alreadyStarted(action, "nobody knows whether it took effect; a person must check");
    case "completed":
      return alreadyStarted(action, `it completed, as ${describeSettler(action)}`);
    case "failed":
      return alreadyStarted(action, `it failed with no effect, as ${describeSettler(action)}`);
  }
}

/** A twin waits on an observer only when it is unresolved, which no amount of calling mends. */
function pendingMessage(action: Bundle): string {
  const twin = action.obligations.find((each) => each.id === "no-twin" && isAwaited(each, "observer"));
  return (twin ? [twin.reason, twin.remedy, AFTER_SETTLING] : [whyPending(action), CALL_AGAIN]).join(" ");
}

/** The server's own `next` says not to propose it again, which a model would take for "do not call again". */
function whyPending({ next, obligations, waiting_on }: Bundle): string {
  if (next.step !== "wait") return "It is authorized, but could not be started in time.";
  const awaited = obligations.find((each) => isAwaited(each, waiting_on));
  if (!awaited) return next.message;
  return [awaited.id !== "approval" && awaited.reason, awaited.remedy].filter(Boolean).join(" ");
}

function closedMessage({ status, closed }: Bundle): string {
  const reason = closed?.reason?.trim();
  if (!reason) return `It was ${status}. ${FINAL}`;
  const stop = /[.!?…。]$/.test(reason) ? "" : ".";
  return `It was ${status}: ${JSON.stringify(reason)}${stop} ${FINAL}`;
}

function alreadyStarted(action: Bundle, outcome: string): UnstartedResult {
  const message = `The same call has been started already, and ${outcome}. It was not run again.`;
  return { status: "already-started", action, message };
}

/** Rethrows what is the operator's to mend rather than the model's. */
export function resultOfError(error: unknown, action: Bundle | null, signal?: AbortSignal): UnstartedResult {
  if (signal?.aborted) {
    return {
      status: "aborted",
      action,
      message: `The call was aborted, and nothing was done. ${CALL_AGAIN}`,
    };
  }
  if (!(error instanceof ObligoError)) throw error;
  if (error.code === "erased")
    return {
      status: "erased",
      action,
      message: `${error.message} This call did not run it. Do not try it again.`,
    };
  if (error.transient) {
    const message = `Nothing was done. ${error.message} ${CALL_AGAIN}`;
    return action?.next.step === "wait"
      ? { status: "pending", action, message }
      : { status: "unavailable", action, error, message };
  }
  if (action === null && isCallFault(error)) {
    return { status: "invalid", action, error, message: `Nothing was proposed or done. ${error.message}` };
  }
  throw error;
}
