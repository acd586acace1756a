import type { Bundle, Decision } from "@/lib/contracts/bundle";
import { formatDuration } from "@/lib/contracts/duration";
import { showObligation, showOptionalTime, showTime } from "../../obligation/show-obligation";
import { expiresAt, type Action } from "../action";
import { claimsOf } from "../declare-obligations";
import { isSatisfied, passkeyRule, requirementsOf, tally } from "../quorum";
import { maskAction } from "../secrets/secrecy";
import { missingRefs } from "../verifiers/bundle";
import { describePolicy } from "../verifiers/policy";
import { nextStep, waitingOn } from "./next-step";
import { showExecution } from "./show-execution";
import { showInputRefs } from "./show-input-refs";
import { showViewer, type Onlooker } from "./show-viewer";

function showDecision(decision: Action["decisions"][number]): Decision {
  const { id, by, binding, reason } = decision;
  const approval = decision.decision === "approve" ? decision : undefined;
  return {
    id,
    decision: decision.decision,
    by,
    at: showTime(decision.at),
    binding,
    expires_at: showOptionalTime(approval?.expiresAt),
    reason,
    passkey: approval?.passkey !== undefined,
    void: Boolean(approval?.voided),
    void_cause: approval?.voided?.cause ?? null,
    voided_at: showOptionalTime(approval?.voided?.at),
  };
}

function showApproval(action: Action): Bundle["approval"] {
  const { revocation } = action;
  const requirements = requirementsOf(action);
  const { given, required } = tally(requirements);
  const satisfied = requirements.every(isSatisfied);
  const suspended =
    satisfied && action.obligations.some(({ id, blockedBy }) => id === "approval" && blockedBy.length > 0);
  const progress = satisfied && !suspended ? "approved" : "pending";
  return {
    state: action.status === "rejected" ? "rejected" : requirements.length === 0 ? "not-required" : progress,
    suspended,
    required,
    given,
    requirements: requirements.map((each) => ({
      rule: each.rule,
      group: each.group,
      separate_duties: each.separateDuties,
      required: each.required,
      given: each.givenBy.length,
      grant: each.grant && {
        id: each.grant.id,
        by: each.grant.by,
        expires_at: showTime(each.grant.expiresAt),
      },
    })),
    passkey: passkeyRule(action) !== undefined,
    ttl: formatDuration(action.assessment.approvalTtlMs),
    revocation: revocation && { ...revocation, at: showTime(revocation.at) },
    repeat_of: action.repeatOf,
    decisions: action.decisions.map(showDecision),
  };
}

function showPolicy({ assessment: { policy, configVersion } }: Action): Bundle["policy_decision"] {
  return {
    effect: policy.effect,
    config_version: configVersion,
    rules: policy.matched.map(({ id }) => id),
    reasons: describePolicy(policy),
    matched: policy.matched.map(({ id, effect, when, reason }) => ({ id, effect, when, reason })),
    errors: policy.errors,
  };
}

/** With the secret values. Only for the agent that must start the action, and a verifier that must judge it. */
export function showUnmaskedBundle(action: Action, halt: string | null, person?: Onlooker): Bundle {
  const { id, account, actor, operation, revision, assessment, content, closing } = action;
  return {
    id,
    request_id: action.requestId,
    account,
    actor,
    run_id: action.runId,
    revision: revision.number,
    revised_by: revision.number > 1 ? revision.by : null,
    summary: assessment.summary,
    risk: assessment.risk,
    status: action.status,
    waiting_on: waitingOn(action),
    missing: missingRefs(action) > 0 ? ["input_refs"] : [],
    next: nextStep(action, halt),
    binding: action.binding,
    created_at: showTime(action.createdAt),
    updated_at: showTime(action.updatedAt),
    expires_at: showTime(expiresAt(action)),
    closed: closing && { by: closing.by, at: showTime(closing.at), reason: closing.reason },
    input_refs: showInputRefs(action),
    policy_decision: showPolicy(action),
    proposed_action: {
      operation,
      target: assessment.target,
      target_derived: assessment.targetDerived,
      payload: content.payload,
      payload_digest: revision.payloadDigest,
    },
    approval: showApproval(action),
    execution: showExecution(action),
    narrative: content.narrative,
    obligations: action.obligations.map((obligation) => showObligation(obligation, { account, action: id })),
    claims: claimsOf(action),
    ...(person && { viewer: showViewer(action, person) }),
  };
}

export function showBundle(stored: Action, halt: string | null, person?: Onlooker): Bundle {
  const { action, masked } = maskAction(stored);
  const bundle = showUnmaskedBundle(action, halt, person);
  return masked ? { ...bundle, proposed_action: { ...bundle.proposed_action, masked } } : bundle;
}
