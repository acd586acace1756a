import type { ActionStatus, Graph } from "@/lib/contracts/bundle";
import { nameOf, partsOf } from "./obligation-name";
import {
  type Ahead,
  amongObstacles,
  firstUnmet,
  isAtFault,
  type StatedGraph,
  type StatedObligation,
  stateOf,
} from "./obligation-state";

const FROM_THE_START = ["start", "outcome", "effect"];

/** Once the outcome is due or settled, an unknown is a real gap. */
const AHEAD: Partial<Record<ActionStatus, Ahead>> = {
  "needs-review": "not-yet",
  authorized: "not-yet",
  executing: "not-yet",
  denied: "not-reached",
  rejected: "not-reached",
  expired: "not-reached",
  cancelled: "not-reached",
};

function describeFault({ id, status }: StatedObligation): string {
  const name = nameOf(id);
  const failed = status === "fail";
  switch (partsOf(id).kind) {
    case "source":
      return failed ? `${name} changed` : `Nobody can vouch for ${name}`;
    case "check":
      return failed ? `The check “${name}” failed` : `The check “${name}” is undecided`;
    case "allowance":
      return `“${name}” ${failed ? "does not cover it" : "cannot be worked out"}`;
    case "no-twin":
      return failed ? "The same thing seems to have been done already" : "The same thing may be under way";
    case "no-incident":
      return "An effect was observed before any start";
    case "bundle":
      return "The proposal is incomplete";
    default:
      return `“${name}” is not met`;
  }
}

/** Approval is left out, since giving it would not help while one of these stands. */
function obstaclesAmong(obligations: StatedObligation[]): StatedObligation[] {
  return obligations.filter((each) => isAtFault(each) && each.id !== "approval");
}

function whyHeld(obligations: StatedObligation[]): string {
  const approval = obligations.find(({ id }) => id === "approval");
  const faults = obstaclesAmong(obligations);
  const fault = firstUnmet(faults);
  if (!fault)
    return approval?.invalidated
      ? "Its earlier approval no longer counts, so it needs a new one"
      : "Only approval is missing";

  const undidApproval = fault.invalidated !== null && fault.invalidated.at === approval?.invalidated?.at;
  const when = undidApproval && fault.status === "fail" ? " after approval" : "";
  return `${describeFault(fault)}${when}, so this cannot start${amongObstacles(faults)}`;
}

function headlineOf(status: ActionStatus, obligations: StatedObligation[]): string {
  const holds = (wanted: string): boolean =>
    obligations.some(({ id, state }) => id === wanted && state === "pass");
  switch (status) {
    case "needs-review":
      return whyHeld(obligations);
    case "authorized":
      return obligations.some(({ waived }) => waived)
        ? "Everything before the start is met or waived, so the agent may start"
        : "Everything before the start is met, so the agent may start";
    case "executing":
      return holds("outcome")
        ? "The agent reports success, but no observer has seen the effect yet"
        : "It has started, and its outcome is not settled yet";
    case "unresolved":
      return "It was started, and nobody knows whether it took effect";
    case "completed":
      return holds("effect")
        ? "It took effect, and an observer saw it"
        : "It is recorded as having taken effect";
    case "failed":
      return "It was started, and is recorded as having had no effect";
    case "denied":
    case "rejected":
    case "cancelled":
      return `It was ${status}, and never started`;
    case "expired":
      return "It expired, and never started";
  }
}

/** An action's obligations, now or at some event, as the view of any case takes them. */
export function actionGraph({
  status,
  obligations: plain,
}: Pick<Graph, "status" | "obligations">): StatedGraph {
  const obligations = plain.map((each) => ({
    ...each,
    state: stateOf(each, FROM_THE_START.includes(each.id) ? AHEAD[status] : undefined),
  }));
  const blamed = status === "needs-review" ? firstUnmet(obstaclesAmong(obligations))?.id : undefined;
  return { headline: headlineOf(status, obligations), blamed, obligations };
}
