import type { Instant } from "../obligation/obligation";
import { expiresAt, liveApprovals, SYSTEM, type Action } from "./action";
import { advance, type Step } from "./advance";
import { standing, type Progress } from "./progress";

/** The next thing that time alone will do to the action. */
function nextDeadline(action: Action): Step | null {
  const { closing, execution } = action;
  if (closing || execution?.report || execution?.overdue) return null;
  if (execution) {
    return {
      at: execution.settleBy,
      by: SYSTEM,
      facts: { execution: { ...execution, overdue: true } },
      event: (after) => ({ type: "action.unresolved", data: standing(after) }),
    };
  }

  const end = expiresAt(action);
  const [approval] = liveApprovals(action).sort((a, b) => a.expiresAt - b.expiresAt);
  const expiry = { by: SYSTEM, cause: "expired", voidsApprovals: true } as const;
  if (approval && approval.expiresAt < end) {
    const data = { decision: approval.id, approver: approval.by };
    return {
      ...expiry,
      at: approval.expiresAt,
      facts: {},
      event: (after) => ({ type: "approval.expired", data: { ...standing(after), ...data } }),
    };
  }
  return {
    ...expiry,
    at: end,
    facts: { closing: { status: "expired", by: SYSTEM, at: Math.max(end, action.updatedAt), reason: null } },
    event: (after) => ({ type: "action.expired", data: standing(after) }),
  };
}

/** Until when the action's present state can be relied on; null if time will not change it. */
export function dueAt(action: Action): Instant | null {
  return nextDeadline(action)?.at ?? null;
}

/** Lets every deadline up to a time pass, in order. */
export function elapse(progress: Progress, until: Instant): Progress {
  const deadline = nextDeadline(progress.action);
  return deadline && deadline.at <= until ? elapse(advance(progress, deadline), until) : progress;
}
