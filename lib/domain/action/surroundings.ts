// What an action needs only the present state of. None of it can void an approval, so none is replayed.
import { inScope, type Grant, type HeldGrant } from "../grant/grant";
import type { Action, Facts } from "./action";
import { scopeOfAction } from "./gather-evidence";
import { accepts, requirementsOf, whyNotGrantable } from "./quorum";
import { twinReads } from "./reads";
import type { World } from "./world";

export type Surroundings = Pick<Facts, "grants" | "usage" | "twin" | "strayEffect" | "incidents">;

export const NO_SURROUNDINGS: Surroundings = {
  grants: [],
  usage: [],
  twin: null,
  strayEffect: null,
  incidents: [],
};

/** For each requirement, the first live grant that covers the action and whose giver it accepts. */
export function grantsFor(action: Action, grants: readonly Grant[]): HeldGrant[] {
  const requirements =
    grants.length > 0 && whyNotGrantable(action) === undefined ? requirementsOf(action) : [];
  if (requirements.length === 0) return [];

  const scope = scopeOfAction(action);
  const covering = grants.filter((grant) => grant.state === "live" && inScope(grant, scope));
  const chosen = requirements.flatMap(
    (requirement) => covering.find(({ by, groups }) => accepts(requirement, { id: by.id, groups })) ?? [],
  );
  return [...new Set(chosen)].map(({ id, by, groups, expiresAt }) => ({ id, by, groups, expiresAt }));
}

function twinsOf(action: Action, world: World): Pick<Facts, "twin" | "strayEffect"> {
  const reads = twinReads(action);
  if (!reads) return { twin: null, strayEffect: null };

  const twins = world.twins(reads.twin).filter(({ id }) => id !== action.id);
  const countsFrom = action.createdAt - (action.assessment.twinWindowMs ?? 0);
  const twin =
    twins.find(({ status }) => status !== "completed") ?? twins.find(({ since }) => since >= countsFrom);
  return { twin: twin ?? null, strayEffect: world.strayEffects(reads.effects).at(-1) ?? null };
}

export function surroundingsOf(action: Action, world: World): Surroundings {
  return {
    grants: grantsFor(action, world.grants),
    usage: action.assessment.allowances.flatMap(({ id, draw, perMs }) =>
      draw.error === undefined ? { id, ...world.usage(draw.value.key, perMs) } : [],
    ),
    ...twinsOf(action, world),
    incidents: world.incidents,
  };
}
