import type { Verdict, Verifier } from "../../obligation/obligation";
import { counted, sentence } from "../../text/phrases";
import type { Facts, Action } from "../action";

/** The same ref cited twice is one piece of evidence. */
export function missingRefs({ assessment, content }: Facts): number {
  return Math.max(0, assessment.minRefs - new Set(content.inputRefs.map(({ ref }) => ref)).size);
}

function judge(action: Action): Verdict {
  const { misfit, targetError, refError, minRefs } = action.assessment;
  if (misfit !== null)
    return { status: "fail", reason: sentence(`It does not fit ${action.operation}: ${misfit}`) };
  const underived =
    targetError === null ? refError : `The target cannot be derived from the payload: ${targetError}`;
  if (underived !== null) {
    return {
      status: "unknown",
      reason: sentence(underived),
      remedy: {
        waitingOn: "agent",
        text: "The agent must revise the payload, or an admin must mend the config.",
      },
    };
  }
  const missing = missingRefs(action);
  if (missing > 0) {
    return {
      status: "unknown",
      reason: `It cites ${minRefs - missing} of the ${counted(minRefs, "input ref")} that it needs.`,
      remedy: {
        waitingOn: "agent",
        text: `The agent must revise it and cite at least ${counted(minRefs, "input ref")}.`,
      },
    };
  }
  return { status: "pass", reason: "The payload, target and input refs fit the operation." };
}

export const bundleVerifier: Verifier<Action> = {
  name: "bundle-complete@1",
  scope: ({ revision }) => ({ revision: revision.number }),
  verify: (action) => ({
    ...judge(action),
    evidenceVersion: `revision ${action.revision.number}`,
    observedAt: action.assessment.at,
  }),
};
