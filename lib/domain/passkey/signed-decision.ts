import type { IntendedDecision } from "@/lib/contracts/passkey";
import { DECISION_LABEL, type SignedDecision } from "@/lib/contracts/passkey-assertion";
import type { Action } from "../action/action";
import { approvalLifeMs } from "../action/commands/decide";

/** All that a passkey signs for. It is worked out once for the challenge, and again from the decision itself. */
export function signedDecision(
  action: Action,
  intended: IntendedDecision,
  { person, nonce }: { person: string; nonce: string },
): SignedDecision {
  const { binding } = intended;
  const common = {
    label: DECISION_LABEL,
    account: action.account,
    action: action.id,
    binding,
    person,
    nonce,
  } as const;
  switch (intended.decision) {
    case "approve":
      return { ...common, decision: "approve", lasts_ms: approvalLifeMs(action, intended.expires_in) };
    case "waive":
      return { ...common, decision: "waive", obligation: intended.obligation, seen: intended.seen ?? null };
  }
}
