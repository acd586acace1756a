import type { Bundle, Revision } from "@/lib/contracts/bundle";
import type { Compared } from "./differences";

export function comparedRevision({
  target,
  payload,
  input_refs,
}: Pick<Revision, "target" | "payload" | "input_refs">): Compared {
  const refs = input_refs.map(({ ref, version, excerpt }) => ({ ref, version, excerpt }));
  return { payload, rest: { target, input_refs: refs }, refs: refs.map(({ ref }) => ref) };
}

export function comparedBundle({
  proposed_action,
  input_refs,
  policy_decision,
  approval,
  risk,
}: Bundle): Compared {
  const { rest, ...revision } = comparedRevision({ ...proposed_action, input_refs });
  const policy = { effect: policy_decision.effect, rules: policy_decision.rules.join(", ") || "the default" };
  return { ...revision, rest: { ...rest, policy, risk, approvals_needed: approval.required } };
}
