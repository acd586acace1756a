import type { CheckTerms } from "../../config/compile-checks";
import type { Remedy, Verdict, Verifier } from "../../obligation/obligation";
import { sentence, shorten } from "../../text/phrases";
import type { Action } from "../action";
import { isRequired } from "./source";

export const checkId = (id: string): string => `check:${id}`;

function revise({ waivable }: CheckTerms, or = ""): Remedy {
  return {
    waitingOn: "agent",
    text: `The agent must revise it${waivable ? ", or a reviewer must waive the check" : or}.`,
  };
}

function byExpression(action: Action, check: CheckTerms): Verdict {
  const found = action.findings.checks.find(({ id }) => id === check.id)?.outcome ?? {
    error: "it was not run",
  };
  const sources = action.citations.filter((each) => isRequired(action, each));
  const versions = sources.map(({ version }) => `version ${version ?? ""}`);
  const evidence = {
    evidenceVersion: [`revision ${action.revision.number}`, ...versions].join(", "),
    observedAt:
      sources.length > 0
        ? Math.min(...sources.map(({ source }) => source?.observedAt ?? 0))
        : action.assessment.at,
  };
  if (found.error !== undefined) {
    const reason = sentence(`The check ${check.id} could not be evaluated: ${found.error}`);
    return {
      status: "unknown",
      reason,
      remedy: revise(check, ", or an admin must mend the config"),
      ...evidence,
    };
  }
  const expr = shorten(check.expr ?? "", 200);
  if (found.value) return { status: "pass", reason: `It is true that ${expr}.`, ...evidence };
  return {
    status: "fail",
    reason: `The check ${check.id} fails: it is not true that ${expr}.`,
    remedy: revise(check),
    ...evidence,
  };
}

function byVerdict(action: Action, check: CheckTerms, verifier: string): Verdict {
  const verdict = action.verdicts.find((each) => each.check === check.id);
  const remedy: Remedy = { waitingOn: "observer", text: `${verifier} must judge the check ${check.id}.` };
  if (!verdict) return { status: "unknown", reason: `${verifier} has given no verdict.`, remedy };

  const { status, observedAt, validUntil, evidenceVersion = `verdict ${verdict.number}` } = verdict;
  const evidence = { evidenceVersion, observedAt };
  if (action.asOf >= (validUntil ?? Infinity))
    return { status: "unknown", reason: `The verdict of ${verifier} has run out.`, remedy, ...evidence };
  const reason = sentence(`${verifier} says of the check ${check.id}: ${shorten(verdict.reason, 500)}`);
  return {
    status,
    reason,
    remedy: { pass: undefined, fail: revise(check), unknown: remedy }[status],
    ...evidence,
  };
}

export const checkVerifier = (check: CheckTerms): Verifier<Action> => ({
  name: check.verifier === null ? "check-expression@1" : `outside-verdict@1 (${check.verifier})`,
  scope: ({ revision }) => ({ revision: revision.number }),
  verify: (action) => ({
    ...(check.verifier === null ? byExpression(action, check) : byVerdict(action, check, check.verifier)),
    waivable: check.waivable,
  }),
});
