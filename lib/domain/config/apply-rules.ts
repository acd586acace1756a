import type { PolicyDecision } from "@/lib/contracts/bundle";
import type { Effect } from "@/lib/contracts/config";
import type { Config, Rule, RuleTerms } from "./compile-config";
import type { Scope } from "./expression";
import { fitsPattern } from "./pattern";

export interface Policy {
  effect: Effect;
  matched: RuleTerms[];
  errors: PolicyDecision["errors"];
}

const STRICTEST_FIRST: Effect[] = ["deny", "review", "allow"];

/**
 * Applies every rule, in any order. An error never opens the gate: it makes a review rule match and an
 * allow rule not match, and on a deny rule it is left for the policy obligation to hold the action.
 */
export function applyRules(config: Config, scope: Scope): { policy: Policy; ruleDigests: string[] } {
  const matched: Rule[] = [];
  const errors: Policy["errors"] = [];
  for (const rule of config.rules) {
    if (!rule.patterns.some((pattern) => fitsPattern(pattern, scope.operation))) continue;
    const { id, effect } = rule.terms;
    const outcome = rule.condition?.(scope) ?? { value: true };
    if (outcome.error !== undefined) errors.push({ rule: id, effect, message: outcome.error });
    if (outcome.error === undefined ? outcome.value : effect === "review") matched.push(rule);
  }

  const strictest = STRICTEST_FIRST.find((effect) => matched.some((rule) => rule.terms.effect === effect));
  return {
    policy: { effect: strictest ?? config.defaultEffect, matched: matched.map((rule) => rule.terms), errors },
    ruleDigests: matched.map((rule) => rule.digest).sort(),
  };
}
