import type { Standing, State } from "@/lib/contracts/simulation";
import type { Action } from "../../action/action";
import { claimsOf } from "../../action/declare-obligations";
import { nextStep } from "../../action/views/next-step";
import { isMet } from "../../obligation/obligation";
import { ofKinds, state, stateOf, worstOf } from "./states";

function executionState({ execution, status, obligations }: Action): State {
  if (!execution) return state("none", "Not started");
  const [outcome] = ofKinds(obligations, "outcome");
  if (status === "failed") return state("fail", "No effect");
  if (status === "completed")
    return state("pass", ofKinds(obligations, "effect").some(isMet) ? "Effect observed" : "Said to be done");
  if (outcome?.status === "pass") return state("unknown", "Sent, not observed");
  return state("unknown", status === "unresolved" ? "Outcome unknown" : "Started");
}

function releaseState(action: Action): State {
  if (action.closing) return state("fail", `It is ${action.closing.status}`);
  if (claimsOf(action).authorized) return state("pass", "Authorized");
  const authority = ofKinds(action.obligations, "approval", "allowance", "no-twin", "no-incident");
  const worst = worstOf(authority);
  if (!worst || worst.blockedBy.length > 0) return state("unknown", "Blocked upstream");
  return stateOf(authority, "", {
    approval: ["Rejected", worst.invalidated ? "Approval void" : "Awaits approval"],
    allowance: ["Allowance used up", "Allowance unknown"],
    "no-twin": ["Done already", "May be under way"],
    "no-incident": ["Incident open", "Incident open"],
  });
}

/** What may be said is the strongest claim that holds, and what may not is every stronger one. */
function sayings(action: Action): Pick<Standing, "may_say" | "may_not_say"> {
  const claims = claimsOf(action);
  const what = `“${action.assessment.summary}”`;
  if (action.status === "failed")
    return { may_say: [`${what} was tried, and had no effect.`], may_not_say: ["That it was done."] };
  if (claims.observed)
    return {
      may_say: [`${what} was done, and an observer saw it.`],
      may_not_say: ["That the observer cannot be wrong."],
    };
  if (claims.completed)
    return { may_say: [`${what} is recorded as done.`], may_not_say: ["That an observer has confirmed it."] };
  if (claims.started) {
    return {
      may_say: [`${what} was authorized and started. Whether it took effect is not known.`],
      may_not_say: ["That it was done.", "That it failed, or that it is safe to try again."],
    };
  }
  if (action.twin && !claims.authorized) {
    const earlier =
      action.twin.status === "completed"
        ? "An earlier one is recorded as done."
        : "An earlier one may have taken effect.";
    return {
      may_say: [`This further request for ${what} has not run. ${earlier}`],
      may_not_say: ["That nothing has happened.", "That it is safe to do again."],
    };
  }
  const notYet = "That it was started, or done.";
  if (claims.authorized)
    return { may_say: [`${what} is authorized, and has not started.`], may_not_say: [notYet] };
  const cause = worstOf(action.obligations)?.reason;
  return {
    may_say: [`${what} was proposed, and has not run.`, ...(cause ? [cause] : [])],
    may_not_say: ["That it is authorized.", notYet],
  };
}

/** What an agent is told of a settled action is only its outcome, which is no step. */
const AFTERWARDS: Partial<Record<Action["status"], string>> = {
  completed: " Nothing is left to do.",
  failed: " If it is still wanted, the agent may propose it again.",
};

/** All of it follows from the action's obligations and claims. */
export function actionStanding(action: Action, halt: string | null): Standing {
  const { obligations, status } = action;
  const [policy] = ofKinds(obligations, "policy");
  const unreadable = action.assessment.policy.errors.length > 0 && policy?.status !== "pass";
  const remedy =
    status === "unresolved" ? obligations.findLast(({ remedy }) => remedy)?.remedy?.text : undefined;
  return {
    states: {
      definition: unreadable ? state("unknown", "A rule is unreadable") : state("pass", "Rules readable"),
      execution: executionState(action),
      evidence: stateOf(ofKinds(obligations, "bundle", "source", "check"), "Sufficient", {
        bundle: ["Does not fit", "None cited"],
        source: ["Superseded", "Not vouched for"],
        check: ["A check fails", "A check is undecided"],
      }),
      release: releaseState(action),
    },
    ...sayings(action),
    next: remedy ?? `${nextStep(action, halt).message}${AFTERWARDS[status] ?? ""}`,
  };
}
