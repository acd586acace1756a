import type { Obligation as ShownObligation } from "@/lib/contracts/obligation";
import type { Instant, Obligation } from "./obligation";

/** One save and its answer show the same few instants dozens of times, and `toISOString` is slow. */
const shown = new Map<Instant, string>();
const SHOWN_KEPT = 1000;

export function showTime(instant: Instant): string {
  const known = shown.get(instant);
  if (known !== undefined) return known;
  if (shown.size === SHOWN_KEPT) shown.clear();
  const text = new Date(instant).toISOString();
  shown.set(instant, text);
  return text;
}

export function showOptionalTime(instant: Instant | null | undefined): string | null {
  return typeof instant === "number" ? showTime(instant) : null;
}

/** `caseScope` is what all of a case's obligations share, and so is not stored with each. */
export function showObligation(obligation: Obligation, caseScope: Obligation["scope"]): ShownObligation {
  const { id, status, reason, remedy, verifier, invalidated, waived } = obligation;
  return {
    id,
    status,
    depends_on: obligation.dependsOn,
    blocked_by: obligation.blockedBy,
    ...(obligation.code !== undefined && { code: obligation.code }),
    reason,
    remedy: remedy?.text ?? null,
    waiting_on: remedy?.waitingOn ?? null,
    scope: { ...caseScope, ...obligation.scope },
    evidence_version: obligation.evidenceVersion ?? null,
    observed_at: showOptionalTime(obligation.observedAt),
    verifier,
    waivable: obligation.waivable === true && status !== "pass",
    waived: waived ? { ...waived, at: showTime(waived.at) } : null,
    invalidated: invalidated ? { cause: invalidated.cause, at: showTime(invalidated.at) } : null,
  };
}
