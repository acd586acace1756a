import type { ActionStatus } from "@/lib/contracts/bundle";
import type { Party } from "@/lib/contracts/fields";
import type { InvalidationCause } from "@/lib/contracts/obligation";
import { withoutRemedies } from "../obligation/claims";
import { evaluate, type Evaluation } from "../obligation/evaluate";
import type { Instant, Invalidation } from "../obligation/obligation";
import { liveApprovals, SYSTEM, type Action, type Approval, type Facts } from "./action";
import { bindingOf } from "./binding";
import { AFTER_START, claimsOf, declareObligations } from "./declare-obligations";
import { append, type EventBody, type Progress } from "./progress";

/** One thing that happens to an action. */
export interface Step {
  at: Instant;
  by: Party;
  facts: Partial<Facts>;
  /** What is blamed for any pass or approval that the step undoes. Steps that only add evidence have none. */
  cause?: InvalidationCause;
  /** It voids the live approvals even if nothing else in the binding changes. */
  voidsApprovals?: true;
  /** The step's own event, given the action as the step leaves it; null if it is not worth a line. */
  event: (after: Action) => EventBody | null;
}

/** A new binding voids every approval, and voiding an approval makes a new binding. */
function rebind(
  draft: Action,
  step: Step,
  invalidation: Invalidation,
): { action: Action; voided: Approval[] } {
  const binding = bindingOf(draft);
  const voided = binding !== draft.binding || step.voidsApprovals ? liveApprovals(draft) : [];
  if (voided.length === 0) return { action: { ...draft, binding }, voided };

  const decisions = draft.decisions.map((each) =>
    voided.some(({ id }) => id === each.id) ? { ...each, voided: invalidation } : each,
  );
  const action = { ...draft, decisions, epoch: draft.epoch + 1 };
  return { action: { ...action, binding: bindingOf(action) }, voided };
}

function statusOf(action: Action): ActionStatus {
  const { closing, execution } = action;
  if (closing) return closing.status;
  const claims = claimsOf(action);
  if (!execution) return claims.authorized ? "authorized" : "needs-review";
  if (claims.completed) return "completed";
  if (execution.report?.result === "failed") return "failed";
  return execution.report || execution.overdue ? "unresolved" : "executing";
}

function conclude(draft: Action, { obligations, refusedBy }: Evaluation, at: Instant): Action {
  const denial = refusedBy && ({ status: "denied", by: SYSTEM, at, reason: refusedBy.reason } as const);
  const closing = draft.closing ?? denial ?? null;
  const action = { ...draft, closing, obligations: closing ? withoutRemedies(obligations) : obligations };
  return { ...action, status: statusOf(action) };
}

/**
 * The one way in which an action changes: the step alters its facts, and its binding, approvals,
 * obligations, status and history all follow from them here.
 */
export function advance(progress: Progress, step: Step): Progress {
  const before = progress.action;
  // News can be older than the last change that did not yet see it; the history still reads in order.
  const at = Math.max(step.at, before.updatedAt);
  const invalidation = { cause: step.cause ?? "upstream", at };

  const draft = { ...before, ...step.facts };
  const rebound = before.execution ? { action: draft, voided: [] } : rebind(draft, step, invalidation);
  const evaluation = evaluate(declareObligations(rebound.action), rebound.action, {
    ...invalidation,
    previous: before.obligations,
    frozen: (id) => before.execution !== null && !AFTER_START.some((each) => each.id === id),
  });
  const action = conclude(rebound.action, evaluation, at);

  const event = step.event(action);
  if (!event) return { ...progress, action };

  const changed = { ...action, updatedAt: at, recordedRefusals: [] };
  const begun = append({ ...progress, action: changed }, { ...event, at, by: step.by, causedBy: null });
  const consequences: EventBody[] = [
    ...rebound.voided.map(({ id, by }) => ({
      type: "approval.voided" as const,
      data: { decision: id, approver: by, cause: invalidation.cause },
    })),
    ...evaluation.invalidated.map(({ id, cause }) => ({
      type: "obligation.invalidated" as const,
      data: { obligation: id, cause },
    })),
  ];
  const causedBy = begun.action.eventCount;
  return consequences.reduce((sofar, each) => append(sofar, { ...each, at, by: SYSTEM, causedBy }), begun);
}
