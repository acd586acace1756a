import { standing, SYSTEM } from "../obligation/history";
import { isMet, type Instant } from "../obligation/obligation";
import { expiresAt, isOpen, liveApprovals, type Action } from "./action";
import { advance, type Step } from "./advance";
import type { Progress } from "./progress";
import { allowanceId } from "./verifiers/allowance";
import { checkId } from "./verifiers/check";
import { sourceId, staleAt } from "./verifiers/source";

type Deadline = Omit<Step, "by" | "facts"> & Partial<Pick<Step, "facts">>;

/** An exhausted allowance is looked at again no more often than this, however its uses are spaced. */
const RECHECK_MS = 1000;

function evidenceDeadlines(action: Action): Deadline[] {
  const ageing = [
    ...action.citations.map((each) => [sourceId(each.ref), staleAt(action, each), "source-unknown"] as const),
    ...action.verdicts.map((each) => [checkId(each.check), each.validUntil, "expired"] as const),
  ];
  const aged = ageing.flatMap(([obligation, at, cause]): Deadline[] =>
    at === null
      ? []
      : [
          {
            at,
            cause,
            quiet: true,
            event: (after) => ({ type: "evidence.aged", data: { ...standing(after), obligation } }),
          },
        ],
  );
  const ended = action.grants.map(({ id, by, expiresAt: at }): Deadline => ({
    at,
    cause: "expired",
    quiet: true,
    facts: { grants: action.grants.filter((each) => each.id !== id) },
    event: (after) => ({
      type: "grant.ended",
      data: { ...standing(after), grant: id, approver: by, cause: "expired" },
    }),
  }));
  return [...aged.filter(({ at }) => at > action.asOf), ...ended];
}

/** On a tie the first wins, so the action's own expiry comes before all else. */
function deadlinesWhileOpen(action: Action): Deadline[] {
  const end = expiresAt(action);
  const expiry = { cause: "expired", voidsApprovals: true } as const;
  return [
    {
      ...expiry,
      at: end,
      facts: { closing: { status: "expired", by: SYSTEM, at: Math.max(end, action.asOf), reason: null } },
      event: (after) => ({ type: "action.expired", data: standing(after) }),
    },
    ...liveApprovals(action).map(({ id, by, expiresAt: at }): Deadline => ({
      ...expiry,
      at,
      event: (after) => ({
        type: "approval.expired",
        data: { ...standing(after), decision: id, approver: by },
      }),
    })),
    ...evidenceDeadlines(action),
  ];
}

/** The next thing that time alone will do to the action. */
function nextDeadline(action: Action): Deadline | null {
  if (isOpen(action))
    return deadlinesWhileOpen(action).reduce((first, each) => (each.at < first.at ? each : first));
  if (!action.execution || action.status !== "executing") return null;
  return {
    at: action.execution.settleBy,
    event: (after) => ({ type: "action.unresolved", data: standing(after) }),
  };
}

/** Until when the action's present state can be relied on; null if time will not change it. */
export function validUntil(action: Action): Instant | null {
  return nextDeadline(action)?.at ?? null;
}

/** When the action should be looked at again: at its next deadline, or when an allowance may have room. */
export function dueAt(action: Action, now: Instant): Instant | null {
  const deadline = validUntil(action);
  if (deadline === null || !isOpen(action)) return deadline;
  const rechecks = action.usage.flatMap(({ id, freesAt }) =>
    freesAt !== null && action.obligations.some((each) => each.id === allowanceId(id) && !isMet(each))
      ? Math.max(freesAt, now + RECHECK_MS)
      : [],
  );
  return Math.min(deadline, ...rechecks);
}

/** Lets every deadline up to a time pass, in order. */
export function elapse(progress: Progress, until: Instant): Progress {
  const deadline = nextDeadline(progress.action);
  if (!deadline || deadline.at > until) return progress;
  return elapse(advance(progress, { by: SYSTEM, facts: {}, ...deadline }), until);
}
