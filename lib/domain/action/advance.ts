import type { ActionStatus } from "@/lib/contracts/bundle";
import type { Party } from "@/lib/contracts/fields";
import type { InvalidationCause } from "@/lib/contracts/obligation";
import { withoutRemedies } from "../obligation/claims";
import { evaluate, type Evaluation } from "../obligation/evaluate";
import { invalidationEvents, numberEvents, SYSTEM } from "../obligation/history";
import { isMet, type Instant, type Invalidation } from "../obligation/obligation";
import { liveApprovals, type Action, type Facts } from "./action";
import { bindingOf } from "./binding";
import { declareObligations, isAfterStart, isAuthorized, isEvidence } from "./declare-obligations";
import type { EventBody, Progress } from "./progress";
import { settlementOf } from "./settlement";

/** One thing that happens to an action. */
export interface Step {
  at: Instant;
  by: Party;
  facts: Partial<Facts>;
  /** What is blamed for any pass or approval that the step undoes. Steps that only add evidence have none. */
  cause?: InvalidationCause;
  /** It voids the live approvals even if nothing else in the binding changes. */
  voidsApprovals?: true;
  /** It is worth a line of history only if it moves the action's status, binding or verdicts. */
  quiet?: boolean;
  /** The step's own event, given the action as the step leaves it. */
  event: (after: Action) => EventBody;
  /** Further events that follow from it. */
  consequences?: EventBody[];
}

/** A new binding voids every approval and waiver, and voiding an approval makes a new binding. */
function rebind(draft: Action, invalidation: Invalidation, voidsApprovals = false): Action {
  const voids = voidsApprovals && liveApprovals(draft).length > 0;
  if (!voids && bindingOf(draft) === draft.binding) return draft;

  const live = liveApprovals(draft).map(({ id }) => id);
  const decisions = draft.decisions.map((each) =>
    live.includes(each.id) ? { ...each, voided: invalidation } : each,
  );
  const action = { ...draft, decisions, waivers: [], epoch: draft.epoch + (live.length > 0 ? 1 : 0) };
  return { ...action, binding: bindingOf(action) };
}

/** Evidence that has failed voids approvals for good. Evidence that is only unknown suspends them. */
function undermines({ obligations }: Evaluation): boolean {
  return obligations.some((each) => isEvidence(each.id) && each.status === "fail" && !isMet(each));
}

function statusOf(action: Action): ActionStatus {
  if (action.closing) return action.closing.status;
  if (action.execution) return settlementOf(action, action.execution).status;
  return isAuthorized(action) ? "authorized" : "needs-review";
}

function conclude(draft: Action, { obligations, refusedBy, waivers }: Evaluation): Action {
  const denial =
    refusedBy && ({ status: "denied", by: SYSTEM, at: draft.asOf, reason: refusedBy.reason } as const);
  const closing = draft.closing ?? denial ?? null;
  const status = statusOf({ ...draft, closing, obligations });
  const over = closing !== null || status === "completed" || status === "failed";
  return {
    ...draft,
    closing,
    obligations: over ? withoutRemedies(obligations) : obligations,
    waivers: draft.execution ? draft.waivers : waivers,
    status,
    statusAt: status === draft.status ? draft.statusAt : draft.asOf,
  };
}

function derive(
  before: Action,
  step: Step,
  invalidation: Invalidation,
): { action: Action; evaluation: Evaluation } {
  const started = before.execution !== null;
  const judge = (action: Action): Evaluation =>
    evaluate(declareObligations(action), action, {
      ...invalidation,
      previous: before.obligations,
      waivers: action.waivers,
      frozen: (id) => started && !isAfterStart(id),
    });

  const changed = { ...before, ...step.facts, asOf: invalidation.at };
  let draft = started ? changed : rebind(changed, invalidation, step.voidsApprovals);
  let evaluation = judge(draft);
  if (!started && liveApprovals(draft).length > 0 && undermines(evaluation)) {
    draft = rebind(draft, invalidation, true);
    evaluation = judge(draft);
  }
  return { action: conclude(draft, evaluation), evaluation };
}

function consequencesOf(
  before: Action,
  after: Action,
  evaluation: Evaluation,
  cause: InvalidationCause,
): EventBody[] {
  const stillLive = liveApprovals(after).map(({ id }) => id);
  const voided = liveApprovals(before).filter(({ id }) => !stillLive.includes(id));
  const lapsed = before.waivers.filter(
    ({ obligation }) => !after.waivers.some((each) => each.obligation === obligation),
  );
  return [
    ...lapsed.map(({ obligation }): EventBody => ({ type: "waiver.lapsed", data: { obligation } })),
    ...voided.map(({ id, by }): EventBody => ({
      type: "approval.voided",
      data: { decision: id, approver: by, cause },
    })),
    ...invalidationEvents(evaluation),
  ];
}

function outline({ binding, status, obligations, waivers }: Action): string {
  return JSON.stringify([binding, status, waivers.length, obligations.map((each) => [each.id, each.status])]);
}

/**
 * The one way in which an action changes: the step alters its facts, and its binding, approvals,
 * obligations, status and history all follow from them here.
 */
export function advance(progress: Progress, step: Step): Progress {
  const before = progress.action;
  // News can be older than the last change that did not yet see it; the history still reads in order.
  const at = Math.max(step.at, before.asOf);
  const cause = step.cause ?? "upstream";
  const { action, evaluation } = derive(before, step, { cause, at });
  if (step.quiet && outline(action) === outline(before)) return { ...progress, action };

  // Once a waiver has lapsed, giving it again is a new command rather than a lost reply.
  const lastCommand = action.waivers.length < before.waivers.length ? null : action.lastCommand;
  const events = numberEvents<EventBody>(
    action.eventCount,
    { ...step.event(action), at, by: step.by, graph: action.obligations },
    [...(step.consequences ?? []), ...consequencesOf(before, action, evaluation, cause)],
  );
  const eventCount = action.eventCount + events.length;
  return {
    action: { ...action, updatedAt: at, recordedRefusals: [], lastCommand, eventCount },
    events: [...progress.events, ...events],
  };
}
