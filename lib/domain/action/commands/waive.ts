import { invalid, ok, refuse } from "@/lib/contracts/result";
import { standing } from "../../obligation/history";
import { isMet } from "../../obligation/obligation";
import { advance } from "../advance";
import { checkId } from "../verifiers/check";
import type { CommandRule } from "./command";
import { confirm } from "./confirm";
import { unlessAccepted } from "./decide";
import { unlessCurrent, unlessMet, unlessOpen } from "./guards";

export const waive: CommandRule<"waive"> = (progress, { by, input }, { now }) => {
  const { party, groups } = by;
  const { action } = progress;
  const refusal =
    unlessOpen(action) ??
    unlessCurrent(action, input.binding) ??
    unlessAccepted(action, { id: party.id, groups });
  if (refusal) return refusal;

  const obligation = action.obligations.find(({ id }) => id === input.obligation);
  if (!obligation) return invalid({ path: "obligation", message: "is not an obligation of this action" });
  const { id, status, evidenceVersion, blockedBy } = obligation;
  const isWaivableCheck = action.assessment.checks.some(
    (check) => check.waivable && id === checkId(check.id),
  );
  if (!obligation.waivable && !isWaivableCheck)
    return refuse("forbidden", "This obligation cannot be waived.");
  if (
    input.seen &&
    (input.seen.status !== status || input.seen.evidence_version !== (evidenceVersion ?? null))
  )
    return refuse("stale-binding", "The obligation has changed since it was seen. Read the action again.");
  const blocked = blockedBy.length > 0 ? unlessMet(action, obligation.dependsOn) : undefined;
  if (blocked) return blocked;
  if (isMet(obligation)) return ok(progress);
  // A waiver can be the last thing that a start waits for, so it asks as much as an approval.
  const confirmed = confirm(action, by, now);
  if (!confirmed.ok) return confirmed;

  const { reason } = input;
  const { confirmation, facts } = confirmed.value;
  const data = {
    obligation: id,
    reason,
    ...(confirmation && { binding: action.binding, passkey: confirmation.passkey }),
  };
  return ok(
    advance(progress, {
      at: now,
      by: party,
      facts: {
        ...facts,
        waivers: [...action.waivers, { obligation: id, status, evidenceVersion, by: party, at: now, reason }],
      },
      event: (after) => ({ type: "obligation.waived", data: { ...standing(after), ...data }, confirmation }),
    }),
  );
};
