import { describeHolders, rolesPermit, type Permission, type Role } from "@/lib/contracts/access";
import type { Ability, Viewer } from "@/lib/contracts/bundle";
import type { Action } from "../action";
import { unlessApprovable } from "../commands/decide";
import { unlessOpen } from "../commands/guards";
import { accepts, describeWanted, isMet, requirementsOf, type Reviewer } from "../quorum";

export interface Onlooker extends Reviewer {
  roles: readonly Role[];
}

/** An approval that would be taken but change nothing is not worth a reviewer's time. */
function whyApprovalIsIdle(action: Action, reviewer: Reviewer): string | undefined {
  const requirements = requirementsOf(action);
  const unmet = requirements.filter((each) => !isMet(each));
  if (requirements.length === 0) return "It needs no approval.";
  if (unmet.length === 0) return "It has all the approvals that it needs.";
  if (unmet.some((each) => accepts(each, reviewer) && !each.givenBy.includes(reviewer.id))) return undefined;
  const approved = requirements.some(({ givenBy }) => givenBy.includes(reviewer.id));
  return `${approved ? "You have approved it." : "Your approval would not count."} It still needs ${describeWanted(unmet)}.`;
}

export function showViewer(action: Action, person: Onlooker): Viewer {
  function ability(permission: Permission, whyElse?: () => string | undefined): Ability {
    const lacking = rolesPermit(person.roles, permission)
      ? undefined
      : `This needs ${describeHolders(permission, "people")}.`;
    const whyNot = unlessOpen(action)?.refusal.detail ?? lacking ?? whyElse?.() ?? null;
    return { allowed: whyNot === null, why_not: whyNot };
  }
  return {
    approve: ability(
      "action.decide",
      () => unlessApprovable(action, person)?.refusal.detail ?? whyApprovalIsIdle(action, person),
    ),
    reject: ability("action.decide"),
    revise: ability("action.revise"),
    revoke: ability("action.revoke"),
  };
}
