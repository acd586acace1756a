import type { Remedy, Verdict, Verifier } from "../../obligation/obligation";
import type { Action } from "../action";
import { decidingSighting, firstSighting } from "../settlement";

const FIND_OUT: Remedy = {
  waitingOn: "observer",
  text: "An observer must look for the effect, or an operator must resolve it. Do not retry.",
};

function verify({ execution, asOf }: Action): Verdict {
  const sighting = execution && (decidingSighting(execution) ?? firstSighting(execution, "mismatched"));
  if (sighting) {
    const { saw, by, observation, at } = sighting;
    const evidence = { evidenceVersion: observation, observedAt: at };
    if (saw === "committed") return { status: "pass", reason: `${by.name} saw it take effect.`, ...evidence };
    if (saw === "absent")
      return { status: "fail", reason: `${by.name} found that it had no effect.`, ...evidence };
    const reason = `${by.name} saw an effect that disagrees with what was authorized.`;
    return {
      status: "unknown",
      reason,
      remedy: { waitingOn: null, text: "An operator must resolve it." },
      ...evidence,
    };
  }
  if (execution?.resolution)
    return {
      status: "unknown",
      reason: "An operator resolved it, but no observer has seen it.",
      remedy: FIND_OUT,
    };
  if (asOf >= (execution?.settleBy ?? Infinity))
    return { status: "unknown", reason: "No observer saw it in time.", remedy: FIND_OUT };
  return {
    status: "unknown",
    reason: "No observer has seen it yet.",
    remedy: { waitingOn: "observer", text: "An observer must look for the effect." },
  };
}

export const effectVerifier: Verifier<Action> = {
  name: "effect-observed@1",
  scope: ({ revision }) => ({ revision: revision.number }),
  verify,
};
