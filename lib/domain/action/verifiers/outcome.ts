import type { Remedy, Verdict, Verifier } from "../../obligation/obligation";
import type { Action } from "../action";

const FIND_OUT: Remedy = {
  waitingOn: null,
  text: "Look for the effect in the system of record before any retry. The agent can still report.",
};

function verify({ execution, asOf }: Action): Verdict {
  const observedAt = execution?.report?.at;
  switch (execution?.report?.result) {
    case "succeeded":
      return {
        status: "pass",
        reason: "The agent reported success, which is only its word.",
        observedAt,
      };
    case "failed":
      return { status: "fail", reason: "The agent reported that it had no effect.", observedAt };
    case "unknown":
      return {
        status: "unknown",
        reason: "The agent cannot tell whether it took effect.",
        remedy: FIND_OUT,
        observedAt,
      };
    case undefined:
      if (asOf >= (execution?.settleBy ?? Infinity))
        return { status: "unknown", reason: "Nothing was reported in time.", remedy: FIND_OUT };
      return {
        status: "unknown",
        reason: "Nothing has been reported yet.",
        remedy: { waitingOn: "agent", text: "The agent must report the outcome." },
      };
  }
}

export const outcomeVerifier: Verifier<Action> = {
  name: "agent-report@1",
  scope: ({ revision }) => ({ revision: revision.number }),
  verify,
};
