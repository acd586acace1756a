import type { Verdict, Verifier } from "../../obligation/obligation";
import type { Action } from "../action";

function verify({ execution, closing }: Action): Verdict {
  if (execution) return { status: "pass", reason: "It was started, once.", observedAt: execution.startedAt };
  if (closing)
    return { status: "fail", reason: `It ended as ${closing.status}, unstarted.`, observedAt: closing.at };
  return {
    status: "unknown",
    reason: "It has not been started.",
    remedy: { waitingOn: "agent", text: "The agent may start it." },
  };
}

export const startVerifier: Verifier<Action> = {
  name: "single-start@1",
  scope: ({ revision }) => ({ revision: revision.number }),
  verify,
};
