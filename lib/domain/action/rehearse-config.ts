import type { Ruling } from "@/lib/contracts/config";
import type { Config } from "../config/compile-config";
import { evaluate } from "../obligation/evaluate";
import { listed } from "../text/phrases";
import { isOpen, liveApprovals, type Action } from "./action";
import { assessRevision } from "./assess-revision";
import { bindingOf } from "./binding";
import { RULED } from "./declare-obligations";
import { describeWanted, passkeyRule, requirementsOf } from "./quorum";

/** What it must pass besides the rules. These depend on the moment, so they are named but not judged. */
function provisos({ assessment: { refs, checks, allowances, twinWindowMs } }: Action): string {
  const names = [
    ...refs.map(({ name }) => `the source ${name}`),
    ...checks.map(({ id }) => `the check ${id}`),
    ...allowances.map(({ id }) => `the allowance ${id}`),
    ...(twinWindowMs === null ? [] : ["the guard against twins"]),
  ];
  return names.length === 0 ? "" : `, subject to ${listed(names)}`;
}

function rulingOf(action: Action): Ruling {
  const { obligations, refusedBy } = evaluate(RULED, action, {
    previous: [],
    cause: "config-changed",
    at: 0,
  });
  if (refusedBy)
    return {
      result: "deny",
      description: refusedBy.id === "policy" ? "Denied" : "Denied: does not fit the operation",
    };
  if (obligations.some(({ status }) => status !== "pass"))
    return { result: "hold", description: "Held until it is revised" };

  const requirements = requirementsOf({
    ...action,
    decisions: [],
    grants: [],
    revocation: null,
    repeatOf: null,
  });
  if (requirements.length === 0) return { result: "allow", description: `Allowed${provisos(action)}` };
  const demands = [
    ...(requirements.some(({ separateDuties }) => separateDuties) ? ["separate duties"] : []),
    ...(passkeyRule(action) === undefined ? [] : ["a passkey"]),
  ];
  const manner = demands.length > 0 ? `, with ${listed(demands)}` : "";
  return { result: "review", description: describeWanted(requirements) + manner + provisos(action) };
}

/** What a config would make of an action, by the same verifiers that would judge it in earnest. */
export function rehearseConfig(action: Action, config: Config): { ruling: Ruling; voidsApprovals: boolean } {
  const assessed = {
    ...action,
    assessment: assessRevision(action, action.content, { version: 0, config }, 0),
  };
  const approved = isOpen(action) && liveApprovals(action).length > 0;
  return { ruling: rulingOf(assessed), voidsApprovals: approved && bindingOf(assessed) !== action.binding };
}
