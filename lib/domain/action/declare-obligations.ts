import type { Bundle } from "@/lib/contracts/bundle";
import { holds } from "../obligation/claims";
import { holding, type Declaration } from "../obligation/obligation";
import type { Action } from "./action";
import { requirementsOf } from "./quorum";
import { allowanceId, allowanceVerifier } from "./verifiers/allowance";
import { approvalVerifier } from "./verifiers/approval";
import { bundleVerifier } from "./verifiers/bundle";
import { checkId, checkVerifier } from "./verifiers/check";
import { effectVerifier } from "./verifiers/effect";
import { incidentVerifier } from "./verifiers/incident";
import { outcomeVerifier } from "./verifiers/outcome";
import { policyVerifier } from "./verifiers/policy";
import { isObliged, sourceId, sourceVerifier } from "./verifiers/source";
import { startVerifier } from "./verifiers/start";
import { twinVerifier } from "./verifiers/twin";

/** What the config decides by itself, whatever else is true. */
export const RULED: Declaration<Action>[] = [
  { id: "bundle", dependsOn: [], onFail: "refuse", verifier: bundleVerifier },
  { id: "policy", dependsOn: ["bundle"], onFail: "refuse", verifier: policyVerifier },
];

const idsOf = (declarations: Declaration<Action>[]): string[] => declarations.map(({ id }) => id);

/** Sources and checks: what an approval rests on besides the rules. */
export const isEvidence = (id: string): boolean => id.startsWith("source:") || id.startsWith("check:");

export const isAfterStart = (id: string): boolean => id === "outcome" || id === "effect";

/** An action's graph, in dependency order. */
export function declareObligations(action: Action): Declaration<Action>[] {
  const { assessment } = action;
  const sources = action.citations
    .filter((citation) => isObliged(action, citation))
    .map((citation) => holding(sourceId(citation.ref), sourceVerifier(citation)));
  const checks = assessment.checks.map((check) =>
    holding(checkId(check.id), checkVerifier(check), [...idsOf(sources), ...check.dependsOn.map(checkId)]),
  );

  const graph = [...RULED, ...sources, ...checks];
  if (requirementsOf(action).length > 0) {
    const dependsOn = ["policy", ...idsOf(sources), ...idsOf(checks)];
    graph.push({ id: "approval", dependsOn, onFail: "refuse", verifier: approvalVerifier });
  }
  for (const terms of assessment.allowances) {
    graph.push(
      holding(allowanceId(terms.id), allowanceVerifier(terms), terms.readsFacts ? idsOf(sources) : []),
    );
  }
  if (assessment.twinWindowMs !== null) graph.push(holding("no-twin", twinVerifier));
  if (action.incidents.length > 0) graph.push(holding("no-incident", incidentVerifier));

  graph.push(holding("start", startVerifier, idsOf(graph)), holding("outcome", outcomeVerifier, ["start"]));
  if (assessment.completion === "observed") graph.push(holding("effect", effectVerifier, ["start"]));
  return graph;
}

/** Ids of all that a start needs. */
export function beforeStart({ obligations }: Action): string[] {
  return obligations.map(({ id }) => id).filter((id) => id !== "start" && !isAfterStart(id));
}

export function isAuthorized(action: Action): boolean {
  return action.closing === null && holds(action.obligations, ["bundle", "policy", ...beforeStart(action)]);
}

/** What may be said of an action. Each claim asks more than the one before, and a closed action has none. */
export function claimsOf(action: Action): Bundle["claims"] {
  const authorized = isAuthorized(action);
  const started = authorized && holds(action.obligations, ["start"]);
  const completed = started && action.status === "completed";
  const observed = completed && action.execution?.sightings.some(({ saw }) => saw === "committed") === true;
  return { authorized, started, completed, observed };
}
