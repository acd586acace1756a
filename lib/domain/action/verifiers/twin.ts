import { formatDuration } from "@/lib/contracts/duration";
import type { Verdict, Verifier } from "../../obligation/obligation";
import { sentence } from "../../text/phrases";
import type { Action } from "../action";

function verify({ assessment: { twinKey }, twin, strayEffect }: Action): Verdict {
  if (twinKey?.error !== undefined) {
    return {
      status: "unknown",
      reason: sentence(`Its twin key cannot be derived from the payload: ${twinKey.error}`),
      remedy: {
        waitingOn: "agent",
        text: "The agent must revise the payload, or an admin must mend the config.",
      },
    };
  }
  if (twin && twin.status !== "completed") {
    const unresolved = twin.status === "unresolved";
    return {
      status: "unknown",
      reason: `Its twin ${twin.id} is ${twin.status}, and may have done this already.`,
      remedy: unresolved
        ? { waitingOn: "observer", text: `An observer or an operator must settle ${twin.id}.` }
        : { waitingOn: "time", text: `${twin.id} must come to an outcome first.` },
      evidenceVersion: twin.id,
      observedAt: twin.since,
    };
  }
  if (!twin && strayEffect === null)
    return { status: "pass", reason: "No twin has done this, or may be doing it." };
  return {
    status: "fail",
    reason: twin
      ? `A twin has already done this: ${twin.id}.`
      : "An unauthorized effect of this operation on this target is being investigated.",
    remedy: {
      waitingOn: "reviewer",
      text: "A reviewer must waive this if it is meant to happen again, or reject it.",
    },
    evidenceVersion: [twin?.id, strayEffect].filter(Boolean).join(", "),
    observedAt: twin?.since,
    waivable: true,
  };
}

export const twinVerifier: Verifier<Action> = {
  name: "no-twin@1",
  scope: ({ revision, assessment }) => ({
    revision: revision.number,
    window: assessment.twinWindowMs ? formatDuration(assessment.twinWindowMs) : "0s",
  }),
  verify,
};
