import type { Bundle } from "@/lib/contracts/bundle";
import { holds } from "../obligation/claims";
import type { Declaration } from "../obligation/obligation";
import type { Action } from "./action";
import { requirementsOf } from "./quorum";
import { approvalVerifier } from "./verifiers/approval";
import { bundleVerifier } from "./verifiers/bundle";
import { outcomeVerifier } from "./verifiers/outcome";
import { policyVerifier } from "./verifiers/policy";
import { startVerifier } from "./verifiers/start";

/** What an approval rests on. Nobody can approve while one of these is unmet. */
export const BEFORE_APPROVAL: Declaration<Action>[] = [
  { id: "bundle", dependsOn: [], onFail: "refuse", verifier: bundleVerifier },
  { id: "policy", dependsOn: ["bundle"], onFail: "refuse", verifier: policyVerifier },
];

const APPROVAL: Declaration<Action> = {
  id: "approval",
  dependsOn: ["policy"],
  onFail: "refuse",
  verifier: approvalVerifier,
};

export const AFTER_START: Declaration<Action>[] = [
  { id: "outcome", dependsOn: ["start"], onFail: "hold", verifier: outcomeVerifier },
];

/** An action's graph, in dependency order. */
export function declareObligations(action: Action): Declaration<Action>[] {
  const beforeStart = [...BEFORE_APPROVAL, ...(requirementsOf(action).length > 0 ? [APPROVAL] : [])];
  const dependsOn = beforeStart.map(({ id }) => id);
  return [
    ...beforeStart,
    { id: "start", dependsOn, onFail: "hold", verifier: startVerifier },
    ...AFTER_START,
  ];
}

/** What may be said of an action. Each claim asks more than the one before, and a closed action has none. */
export function claimsOf({ obligations, closing }: Action): Bundle["claims"] {
  const start = obligations.find(({ id }) => id === "start");
  const authorized = start !== undefined && closing === null && holds(obligations, start.dependsOn);
  const started = authorized && holds(obligations, ["start"]);
  return { authorized, started, completed: started && holds(obligations, ["outcome"]) };
}
