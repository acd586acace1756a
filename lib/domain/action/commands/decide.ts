import { durationMs } from "@/lib/contracts/duration";
import { LIMITS } from "@/lib/contracts/limits";
import { ok, refuse, type Refused } from "@/lib/contracts/result";
import { standing } from "../../obligation/history";
import { showTime } from "../../obligation/show-obligation";
import { listed } from "../../text/phrases";
import { liveApprovals, type Action, type Approval, type Rejection } from "../action";
import { advance } from "../advance";
import { isEvidence } from "../declare-obligations";
import { accepts, requirementsOf, type Reviewer } from "../quorum";
import type { World } from "../world";
import type { Command, CommandRule } from "./command";
import { confirm } from "./confirm";
import { unlessCurrent, unlessMet, unlessOpen, unlessUnder } from "./guards";

export function unlessAccepted(action: Action, reviewer: Reviewer): Refused | undefined {
  const requirements = requirementsOf(action);
  if (requirements.length === 0 || requirements.some((each) => accepts(each, reviewer))) return undefined;
  if (requirements.some(({ barred }) => barred.includes(reviewer.id))) {
    const role = action.actsFor === reviewer.id ? "The agent acts for you" : "You revised this action";
    return refuse("forbidden", `${role}, so someone else must approve it.`);
  }
  const groups = [...new Set(requirements.flatMap(({ group }) => group ?? []))];
  return refuse("forbidden", `Only a reviewer in ${listed(groups, "or")} can approve this.`);
}

/** Why this reviewer's approval of an open action would be refused. */
export function unlessApprovable(action: Action, reviewer: Reviewer): Refused | undefined {
  const evidence = action.obligations.map(({ id }) => id).filter(isEvidence);
  return unlessAccepted(action, reviewer) ?? unlessMet(action, ["bundle", "policy", ...evidence]);
}

export function approvalLifeMs({ assessment }: Action, asked: string | undefined): number {
  return Math.min(assessment.approvalTtlMs, asked === undefined ? Infinity : durationMs(asked));
}

function record(
  action: Action,
  { by, input }: Command<"decide">,
  { now }: World,
): Omit<Rejection, "decision"> {
  const id = `dec_${action.id.replace(/^act_/, "")}_${action.decisions.length + 1}`;
  return { id, by: by.party, at: now, binding: action.binding, reason: input.reason ?? null };
}

const approve: CommandRule<"decide"> = (progress, command, world) => {
  const { action } = progress;
  const { party, groups: held } = command.by;
  const refusal = unlessApprovable(action, { id: party.id, groups: held });
  if (refusal) return refusal;

  // Approving again must not lengthen an approval, or a replayed request could keep it alive for ever.
  const groups = held.filter((group) => requirementsOf(action).some((each) => each.group === group));
  const covers = (given: Approval): boolean =>
    given.by.id === party.id && groups.every((group) => given.groups.includes(group));
  if (liveApprovals(action).some(covers)) return ok(progress);
  const full = unlessUnder(action.decisions.length, LIMITS.decisions, "approvals");
  if (full) return full;
  const confirmed = confirm(action, command.by, world.now);
  if (!confirmed.ok) return confirmed;

  const { confirmation, facts } = confirmed.value;
  const passkey = confirmation && { passkey: confirmation.passkey };
  const base = record(action, command, world);
  const approval: Approval = {
    ...base,
    decision: "approve",
    expiresAt: world.now + approvalLifeMs(action, command.input.expires_in),
    groups,
    voided: null,
    ...passkey,
  };
  const data = {
    decision: base.id,
    binding: base.binding,
    reason: base.reason,
    expires_at: showTime(approval.expiresAt),
    ...passkey,
  };
  return ok(
    advance(progress, {
      at: world.now,
      by: party,
      facts: { ...facts, decisions: [...action.decisions, approval] },
      event: (after) => ({ type: "action.approved", data: { ...standing(after), ...data }, confirmation }),
    }),
  );
};

const reject: CommandRule<"decide"> = (progress, command, world) => {
  const { decisions } = progress.action;
  const rejection: Rejection = { ...record(progress.action, command, world), decision: "reject" };
  const { id, by, at, binding, reason } = rejection;
  return ok(
    advance(progress, {
      at,
      by,
      cause: "rejected",
      voidsApprovals: true,
      facts: { decisions: [...decisions, rejection], closing: { status: "rejected", by, at, reason } },
      event: (after) => ({
        type: "action.rejected",
        data: { ...standing(after), decision: id, binding, reason },
      }),
    }),
  );
};

export const decide: CommandRule<"decide"> = (progress, command, world) =>
  unlessOpen(progress.action) ??
  unlessCurrent(progress.action, command.input.binding) ??
  (command.input.decision === "approve" ? approve : reject)(progress, command, world);
