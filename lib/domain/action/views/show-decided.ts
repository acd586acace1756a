import { holds } from "../../obligation/claims";
import { showOptionalTime } from "../../obligation/show-obligation";
import type { Action } from "../action";
import { beforeStart } from "../declare-obligations";
import { requirementsOf, tally } from "../quorum";

/** How an action was decided, for counting. */
export interface Decided {
  /** What approves it, or did when it started or ended. Null while anything that a start needs is unmet. */
  authority: "person" | "grant" | "rule" | null;
  review_rules: string[];
  /** People's word on it, whether or not that still holds. `edited` is approved after a person's revision. */
  decision: "approved" | "edited" | "rejected" | null;
  decided_at: string | null;
}

function authorityOf(action: Action): Decided["authority"] {
  if (action.status === "rejected" || !holds(action.obligations, beforeStart(action))) return null;
  const requirements = requirementsOf(action);
  if (requirements.length === 0) return action.waivers.length > 0 ? "person" : "rule";
  return requirements.some(({ grant }) => grant) ? "grant" : "person";
}

/** Whether enough people ever approved one binding. One approval of two is no decision yet. */
function wasApproved(action: Action): boolean {
  const { required } = tally(requirementsOf(action));
  const approvers = (binding: string): number =>
    new Set(action.decisions.filter((each) => each.binding === binding).map(({ by }) => by.id)).size;
  return action.decisions.some(({ binding }) => approvers(binding) >= required);
}

function decisionOf(action: Action): Decided["decision"] {
  const { decisions, revisers } = action;
  const last = decisions.at(-1);
  if (!last) return null;
  if (last.decision === "reject") return "rejected";
  if (!wasApproved(action)) return null;
  return revisers.length > 0 ? "edited" : "approved";
}

export function showDecided(action: Action): Decided {
  return {
    authority: authorityOf(action),
    review_rules: action.assessment.policy.matched
      .filter(({ effect }) => effect === "review")
      .map(({ id }) => id),
    decision: decisionOf(action),
    decided_at: showOptionalTime(action.decisions[0]?.at),
  };
}
