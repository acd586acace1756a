import type { Policy } from "../../config/apply-rules";
import type { RuleTerms } from "../../config/compile-config";
import type { Verdict, Verifier } from "../../obligation/obligation";
import { counted, sentence } from "../../text/phrases";
import type { Action } from "../action";

const BY_DEFAULT = {
  allow: "No rule matches, and the default is to allow.",
  review: "No rule matches, so it needs a reviewer.",
  deny: "No rule matches, and the default is to deny.",
};

const ON_ERROR = {
  allow: "so it does not allow this",
  review: "so it applies",
  deny: "so nobody can tell whether it denies this",
};

function describeRule({ id, effect, reason, approvals, group }: RuleTerms): string {
  const asks = `needs ${counted(approvals, "approval")}${group === null ? "" : ` from ${group}`}`;
  const says = { allow: "allows it", review: asks, deny: "denies it" }[effect];
  return sentence(`Rule ${id} ${says}${reason === null ? "" : `: ${reason}`}`);
}

function describeError({ rule, effect, message }: Policy["errors"][number]): string {
  return `Rule ${rule} could not be evaluated (${message}), ${ON_ERROR[effect]}.`;
}

/** The rules that gave the policy its effect. */
export function decidingRules({ effect, matched }: Policy): RuleTerms[] {
  return matched.filter((rule) => rule.effect === effect);
}

function describeEffect(policy: Policy): string[] {
  return policy.matched.length === 0 ? [BY_DEFAULT[policy.effect]] : decidingRules(policy).map(describeRule);
}

export function describePolicy(policy: Policy): string[] {
  return [...describeEffect(policy), ...policy.errors.map(describeError)];
}

function judge(policy: Policy): Verdict {
  if (policy.effect === "deny") return { status: "fail", reason: describeEffect(policy).join(" ") };
  const undecided = policy.errors.filter((error) => error.effect === "deny");
  if (undecided.length === 0) return { status: "pass", reason: "No rule denies it." };
  return {
    status: "unknown",
    reason: undecided.map(describeError).join(" "),
    remedy: {
      waitingOn: "agent",
      text: "The agent must revise the payload, or an admin must mend the rule.",
    },
  };
}

export const policyVerifier: Verifier<Action> = {
  name: "policy-rules@1",
  scope: ({ revision }) => ({ revision: revision.number }),
  verify: ({ assessment }) => ({
    ...judge(assessment.policy),
    evidenceVersion: `config ${assessment.configVersion}`,
    observedAt: assessment.at,
  }),
};
