import type { Citation } from "../source/citation";
import type { Action } from "./action";
import { citationsOf, findingsOf } from "./gather-evidence";
import { surroundingsOf } from "./surroundings";
import type { VersionedConfig, World } from "./world";

/** Completes an action that has a new assessment with the evidence which that asks for. */
export function withEvidence(
  action: Action,
  { config }: VersionedConfig,
  world: World,
  earlier?: Citation[],
): Action {
  const citations = citationsOf(action, world, earlier);
  const verdicts = action.verdicts.filter(({ check, by }) =>
    action.assessment.checks.some(({ id, verifier }) => id === check && verifier === by.name),
  );
  return {
    ...action,
    ...surroundingsOf(action, world),
    citations,
    findings: findingsOf(action, citations, config, world),
    verdicts,
  };
}
