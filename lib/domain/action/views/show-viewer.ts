import { describeHolders, rolesPermit, type Permission, type Role } from "@/lib/contracts/access";
import type { Ability, Viewer } from "@/lib/contracts/bundle";
import type { Refused } from "@/lib/contracts/result";
import type { Action } from "../action";
import { unlessAccepted, unlessApprovable } from "../commands/decide";
import { unlessOpen } from "../commands/guards";
import { unlessResolvable } from "../commands/resolve";
import {
  accepts,
  describeWanted,
  isSatisfied,
  requirementsOf,
  whyNotGrantable,
  type Reviewer,
} from "../quorum";

export interface Onlooker extends Reviewer {
  roles: readonly Role[];
}

/** An approval that would be taken but change nothing is not worth a reviewer's time. */
function whyApprovalIsIdle(action: Action, reviewer: Reviewer): string | undefined {
  const requirements = requirementsOf(action);
  const unmet = requirements.filter((each) => !isSatisfied(each));
  if (requirements.length === 0) return "It needs no approval.";
  if (unmet.length === 0) return "It has all the approvals that it needs.";
  if (unmet.some((each) => accepts(each, reviewer) && !each.givenBy.includes(reviewer.id))) return undefined;
  const approved = requirements.some(({ givenBy }) => givenBy.includes(reviewer.id));
  return `${approved ? "You have approved it." : "Your approval would not count."} It still needs ${describeWanted(unmet)}.`;
}

function whyNoGrant(action: Action, reviewer: Reviewer): string | undefined {
  const why = whyNotGrantable(action);
  return why === undefined
    ? unlessAccepted(action, reviewer)?.refusal.detail
    : `No grant can cover this, because ${why}.`;
}

export function showViewer(action: Action, person: Onlooker): Viewer {
  function ability(
    permission: Permission,
    wrongStatus: Refused | undefined,
    whyElse?: () => string | undefined,
  ): Ability {
    const lacking = rolesPermit(person.roles, permission)
      ? undefined
      : `This needs ${describeHolders(permission, "people")}.`;
    const whyNot = wrongStatus?.refusal.detail ?? lacking ?? whyElse?.() ?? null;
    return { allowed: whyNot === null, why_not: whyNot };
  }
  const over = unlessOpen(action);
  return {
    approve: ability(
      "action.decide",
      over,
      () => unlessApprovable(action, person)?.refusal.detail ?? whyApprovalIsIdle(action, person),
    ),
    reject: ability("action.decide", over),
    revise: ability("action.revise", over),
    revoke: ability("action.revoke", over),
    waive: ability("action.decide", over, () => unlessAccepted(action, person)?.refusal.detail),
    grant: ability("action.decide", undefined, () => whyNoGrant(action, person)),
    resolve: ability("outcome.resolve", unlessResolvable(action)),
  };
}
