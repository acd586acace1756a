import type { GrantState } from "@/lib/contracts/grant";
import type { InvalidationCause } from "@/lib/contracts/obligation";
import { standing, SYSTEM } from "../obligation/history";
import { isOpen, type Action } from "./action";
import { advance, type Step } from "./advance";
import type { Progress } from "./progress";
import { surroundingsOf, type Surroundings } from "./surroundings";
import type { World } from "./world";

type Change = Pick<Step, "facts" | "cause" | "event">;

const GRANT_CAUSES: Record<GrantState, InvalidationCause> = {
  live: "approver-removed",
  "approver-removed": "approver-removed",
  expired: "expired",
  revoked: "revoked",
  "used-up": "allowance-used",
};

const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);

function grantChange(action: Action, { grants }: Surroundings, world: World): Change | undefined {
  const lost = action.grants.find((held) => !grants.some((each) => !differ(each, held)));
  const won = grants.find((each) => !action.grants.some((held) => !differ(each, held)));
  const grant = won ?? lost;
  if (!grant) return undefined;

  const data = { grant: grant.id, approver: grant.by };
  const cause = GRANT_CAUSES[world.grants.find(({ id }) => id === lost?.id)?.state ?? "revoked"];
  return {
    facts: { grants },
    cause,
    event: (after) =>
      won
        ? { type: "grant.applied", data: { ...standing(after), ...data } }
        : { type: "grant.ended", data: { ...standing(after), ...data, cause } },
  };
}

function usageChange(action: Action, { usage }: Surroundings): Change | undefined {
  const allowances = usage.filter((each, index) => differ(each, action.usage[index])).map(({ id }) => id);
  if (allowances.length === 0) return undefined;
  return {
    facts: { usage },
    cause: "allowance-used",
    event: (after) => ({ type: "allowance.changed", data: { ...standing(after), allowances } }),
  };
}

function twinChange(action: Action, { twin }: Surroundings): Change | undefined {
  if (!differ(twin, action.twin)) return undefined;
  return {
    facts: { twin },
    cause: "twin",
    event: (after) => ({
      type: "twin.changed",
      data: { ...standing(after), twin: (twin ?? action.twin)?.id ?? null },
    }),
  };
}

function incidentChange(action: Action, { incidents, strayEffect }: Surroundings): Change | undefined {
  if (!differ([incidents, strayEffect], [action.incidents, action.strayEffect])) return undefined;
  const open = [...new Set([...incidents, ...(strayEffect === null ? [] : [strayEffect])])];
  return {
    facts: { incidents, strayEffect },
    cause: "twin",
    event: (after) => ({ type: "incidents.changed", data: { ...standing(after), open } }),
  };
}

/** Takes in the present state of grants, allowances, twins and incidents, each as a step with its own cause. */
export function lookAround(progress: Progress, world: World): Progress {
  const { action } = progress;
  if (!isOpen(action)) return progress;
  const now = surroundingsOf(action, world);
  return [
    incidentChange(action, now),
    twinChange(action, now),
    usageChange(action, now),
    grantChange(action, now, world),
  ]
    .filter((change) => change !== undefined)
    .reduce(
      (sofar, change) => advance(sofar, { ...change, at: world.now, by: SYSTEM, quiet: true }),
      progress,
    );
}
