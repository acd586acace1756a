import type { QueueItem } from "@/lib/contracts/queue";
import { firstAwaited } from "../../obligation/claims";
import { isMet } from "../../obligation/obligation";
import { showTime } from "../../obligation/show-obligation";
import { listed, shorten } from "../../text/phrases";
import { expiresAt, type Action } from "../action";
import { beforeStart } from "../declare-obligations";
import { isSatisfied, requirementsOf, tally } from "../quorum";
import { approverNames } from "../verifiers/approval";
import { decidingRules } from "../verifiers/policy";
import { waitingOn } from "./next-step";
import { whyUnresolved } from "./why-unresolved";

const NOTE_CHARS = 160;

function whyHeld(action: Action): string {
  // A reviewer should hear of a failure, such as a twin that has completed, before being asked to approve.
  const first =
    action.obligations.find((each) => each.status === "fail" && !isMet(each)) ??
    firstAwaited(action.obligations);
  if (first?.id !== "approval") return first?.reason ?? "";
  if (action.revocation) return `Revoked by ${action.revocation.by.name}`;
  if (action.repeatOf !== null) return "Repeats a rejected or revoked action";
  const unmet = new Set(requirementsOf(action).flatMap((each) => (isSatisfied(each) ? [] : each.rule)));
  const [strictest] = decidingRules(action.assessment.policy)
    .filter(({ id }) => unmet.has(id))
    .sort((a, b) => b.approvals - a.approvals);
  return strictest ? (strictest.reason ?? `Rule ${strictest.id}`) : "No rule allows it";
}

function noteOf(action: Action): string {
  const { closing } = action;
  const rules = decidingRules(action.assessment.policy).map(({ id }) => id);
  if (action.status === "needs-review") return whyHeld(action);
  if (action.status === "unresolved" && action.execution) return whyUnresolved(action.execution);
  if (!closing) {
    if (requirementsOf(action).length > 0) return `Approved by ${approverNames(action)}`;
    return rules.length > 0 ? `Allowed by ${listed(rules)}` : "Allowed by default";
  }
  switch (closing.status) {
    case "denied":
      return closing.reason ?? "";
    case "rejected":
      return `Rejected by ${closing.by.name}`;
    case "expired":
      return "Not started in time";
    case "cancelled":
      return "Withdrawn by its agent";
  }
}

export function showCard(action: Action): QueueItem {
  const { id, operation, actor, status, binding, assessment } = action;
  return {
    id,
    summary: assessment.summary,
    operation,
    target: assessment.target,
    actor,
    risk: assessment.risk,
    status,
    waiting_on: waitingOn(action),
    note: shorten(noteOf(action), NOTE_CHARS),
    approvals: tally(requirementsOf(action)),
    binding,
    created_at: showTime(action.createdAt),
    updated_at: showTime(action.updatedAt),
    expires_at: showTime(expiresAt(action)),
  };
}

/**
 * Whose approval or waiver would move the action now: anyone in the group (or anyone at all) but those excepted.
 * A verdict that has yet to come could be waived too, but is not worth a reviewer's time.
 */
export function wantedReviewers(action: Action): { group: string | null; except: string[] }[] {
  if (action.status !== "needs-review") return [];
  const needed = beforeStart(action);
  const obstacles = action.obligations.filter(
    (each) =>
      needed.includes(each.id) &&
      !isMet(each) &&
      each.blockedBy.length === 0 &&
      each.remedy?.waitingOn !== "time",
  );
  const toWaive = obstacles.filter(({ waivable, status }) => waivable && status === "fail");
  const toApprove = obstacles.filter(({ id }) => id === "approval");
  if (obstacles.length === 0 || toWaive.length + toApprove.length < obstacles.length) return [];

  const requirements = requirementsOf(action);
  if (toWaive.length === 0) {
    const unmet = requirements.filter((each) => !isSatisfied(each));
    return unmet.map(({ group, barred, givenBy }) => ({ group, except: [...barred, ...givenBy] }));
  }
  if (requirements.length === 0) return [{ group: null, except: [] }];
  return requirements.map(({ group, barred }) => ({ group, except: barred }));
}
