import type { QueueItem } from "@/lib/contracts/queue";
import { firstAwaited } from "../../obligation/claims";
import { showTime } from "../../obligation/show-obligation";
import { listed, shorten } from "../../text/phrases";
import { expiresAt, type Action } from "../action";
import { isMet, requirementsOf, tally } from "../quorum";
import { approverNames } from "../verifiers/approval";
import { decidingRules } from "../verifiers/policy";
import { waitingOn } from "./next-step";

const NOTE_CHARS = 160;

function whyHeld(action: Action): string {
  if (waitingOn(action) !== "reviewer") return firstAwaited(action.obligations)?.reason ?? "";
  if (action.revocation) return `Revoked by ${action.revocation.by.name}`;
  if (action.repeatOf !== null) return "Repeats a rejected or revoked action";
  const unmet = new Set(requirementsOf(action).flatMap((each) => (isMet(each) ? [] : each.rule)));
  const [strictest] = decidingRules(action.assessment.policy)
    .filter(({ id }) => unmet.has(id))
    .sort((a, b) => b.approvals - a.approvals);
  return strictest ? (strictest.reason ?? `Rule ${strictest.id}`) : "No rule allows it";
}

function noteOf(action: Action): string {
  const { closing } = action;
  const rules = decidingRules(action.assessment.policy).map(({ id }) => id);
  if (action.status === "needs-review") return whyHeld(action);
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

/** Whose approval would count now: anyone in the group (or anyone at all) but those excepted. */
export function wantedReviewers(action: Action): { group: string | null; except: string[] }[] {
  if (waitingOn(action) !== "reviewer") return [];
  return requirementsOf(action)
    .filter((each) => !isMet(each))
    .map(({ group, barred, givenBy }) => ({ group, except: [...barred, ...givenBy] }));
}
