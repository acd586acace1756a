import type { Bundle } from "@/lib/contracts/bundle";
import type { WaitingOn } from "@/lib/contracts/obligation";
import { firstAwaited } from "../../obligation/claims";
import { sentence } from "../../text/phrases";
import type { Action, Closing, Execution } from "../action";
import { settlementOf } from "../settlement";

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
  const { id, reason = "", remedy } = firstAwaited(action.obligations) ?? {};
  if (remedy?.waitingOn === "agent") return { step: "revise", message: `${reason} ${remedy.text}` };
  return {
    step: "wait",
    message: `It has not run. ${id === "approval" ? "" : `${reason} `}${remedy?.text ?? ""} Wait, and do not propose it again.`,
  };
}

const AFTER_CLOSING: Record<Closing["status"], string> = {
  denied: "Do not retry it unchanged.",
  rejected: "Do not retry it unchanged.",
  expired: "If it is still wanted, propose it under a new request id.",
  cancelled: "It did not run.",
};

const ON_WHOSE_WORD = {
  report: "It was reported as",
  resolution: "An operator found that it",
  observation: "An observer found that it",
};

function afterStart(action: Action, execution: Execution): Bundle["next"] {
  const { status, by } = settlementOf(action, execution);
  if (by !== null) {
    const how = status === "completed" ? "succeeded" : "failed, with no effect";
    return { step: "none", message: `${ON_WHOSE_WORD[by]} ${how}.` };
  }
  if (status === "unresolved")
    return {
      step: "none",
      message: "Nobody knows whether it took effect. Do not retry it, and do not say that it is done.",
    };
  if (!execution.report) return { step: "report", message: "It has been started. Report its outcome." };
  return {
    step: "none",
    message:
      "It has been sent, but no observer has confirmed its outcome. Do not retry it, and do not say yet that it is done.",
  };
}

/** What the agent should do now, in words that a model can act on. */
export function nextStep(action: Action, halt: string | null): Bundle["next"] {
  const { closing, execution, status, revision } = action;
  if (closing) return { step: "none", message: `${describeEnd(closing)} ${AFTER_CLOSING[closing.status]}` };
  if (execution) return afterStart(action, execution);
  if (status === "needs-review") return whileHeld(action);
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
