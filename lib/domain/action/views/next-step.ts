import type { Bundle } from "@/lib/contracts/bundle";
import type { WaitingOn } from "@/lib/contracts/obligation";
import { firstAwaited } from "../../obligation/claims";
import { sentence } from "../../text/phrases";
import type { Action, Closing } from "../action";

export function waitingOn(action: Action): WaitingOn | null {
  return action.status === "needs-review"
    ? (firstAwaited(action.obligations)?.remedy?.waitingOn ?? null)
    : null;
}

export function describeEnd({ status, by, reason }: Closing): string {
  const because = reason === null ? "" : `: ${reason}`;
  switch (status) {
    case "denied":
      return `It was denied. ${reason ?? ""}`;
    case "rejected":
      return sentence(`${by.name} rejected it${because}`);
    case "expired":
      return "It expired before it was started.";
    case "cancelled":
      return sentence(`Its agent cancelled it${because}`);
  }
}

function whileHeld(action: Action): Bundle["next"] {
  const { reason = "", remedy } = firstAwaited(action.obligations) ?? {};
  if (remedy?.waitingOn === "agent") return { step: "revise", message: `${reason} ${remedy.text}` };
  return {
    step: "wait",
    message: `It has not run. ${remedy?.text ?? reason} Wait, and do not propose it again.`,
  };
}

const AFTER_CLOSING: Record<Closing["status"], string> = {
  denied: "Do not retry it unchanged.",
  rejected: "Do not retry it unchanged.",
  expired: "If it is still wanted, propose it under a new request id.",
  cancelled: "It did not run.",
};

/** What the agent should do now, in words that a model can act on. */
export function nextStep(action: Action, halt: string | null): Bundle["next"] {
  const { closing, status, revision } = action;
  if (closing) return { step: "none", message: `${describeEnd(closing)} ${AFTER_CLOSING[closing.status]}` };
  if (status === "needs-review") return whileHeld(action);
  if (status === "authorized") {
    if (halt !== null)
      return {
        step: "wait",
        message: `${sentence(`The account is halted: ${halt}`)} Wait until that is lifted.`,
      };
    const edited = revision.by.kind === "person" ? ` as ${revision.by.name} edited it` : "";
    return {
      step: "start",
      message: `It is authorized${edited}. Start it with exactly this operation, target and payload.`,
    };
  }
  if (status === "executing") return { step: "report", message: "It has been started. Report its outcome." };
  if (status === "completed") return { step: "none", message: "It was reported as succeeded." };
  if (status === "failed") return { step: "none", message: "It was reported as failed, with no effect." };
  return {
    step: "none",
    message: "Nobody knows whether it took effect. Do not retry it, and do not say that it is done.",
  };
}
