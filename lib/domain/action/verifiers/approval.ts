import type { Verdict, Verifier } from "../../obligation/obligation";
import { listed } from "../../text/phrases";
import { liveApprovals, type Action } from "../action";
import { describeWanted, isSatisfied, passkeyRule, requirementsOf, tally } from "../quorum";

export function approverNames(action: Action): string {
  const people = liveApprovals(action).map(({ by }) => [by.id, by.name] as const);
  const grants = requirementsOf(action).flatMap(({ grant }) =>
    grant ? [[grant.id, `a grant of ${grant.by.name}`] as const] : [],
  );
  return listed([...new Map([...people, ...grants]).values()]);
}

function whyAsked({ revocation, repeatOf }: Action): string {
  if (revocation) return ` ${revocation.by.name} revoked it, so a person must approve.`;
  return repeatOf === null
    ? ""
    : ` It repeats ${repeatOf}, which was rejected or revoked, so a person must approve.`;
}

function verify(action: Action): Verdict {
  const { closing } = action;
  if (closing?.status === "rejected") {
    return { status: "fail", reason: `${closing.by.name} rejected it.`, observedAt: closing.at };
  }

  const requirements = requirementsOf(action);
  const last = liveApprovals(action).at(-1);
  const evidence = {
    evidenceVersion: last?.id ?? requirements.find(({ grant }) => grant)?.grant?.id,
    observedAt: last?.at,
  };
  const manner = passkeyRule(action) === undefined ? "" : ", confirmed by passkey";
  if (requirements.every(isSatisfied))
    return { status: "pass", reason: `Approved by ${approverNames(action)}${manner}.`, ...evidence };

  const { given, required } = tally(requirements);
  return {
    status: "unknown",
    reason: `It has ${given} of ${required} ${required === 1 ? "approval" : "approvals"}.${whyAsked(action)}`,
    remedy: { waitingOn: "reviewer", text: `It needs ${describeWanted(requirements)}${manner}.` },
    ...evidence,
  };
}

export const approvalVerifier: Verifier<Action> = {
  name: "approval-quorum@1",
  scope: ({ binding }) => ({ binding }),
  verify,
};
