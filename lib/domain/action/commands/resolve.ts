import { ok, refuse, type Refused } from "@/lib/contracts/result";
import { standing } from "../../obligation/history";
import type { Action } from "../action";
import { advance } from "../advance";
import { contradiction } from "../incidents";
import type { CommandRule } from "./command";

function notResolvable({ status }: Action): Refused {
  return refuse(
    "wrong-status",
    `It is ${status}. Only an unresolved action can be resolved, or a resolution corrected.`,
  );
}

export function unlessResolvable(action: Action): Refused | undefined {
  return action.status === "unresolved" || action.execution?.resolution ? undefined : notResolvable(action);
}

export const resolve: CommandRule<"resolve"> = (progress, { by: { party }, input }, { now }) => {
  const { action } = progress;
  const { execution } = action;
  if (!execution || unlessResolvable(action)) return notResolvable(action);
  return ok(
    advance(progress, {
      at: now,
      by: party,
      facts: { execution: { ...execution, resolution: { ...input, by: party, at: now, overruled: false } } },
      event: (after) => ({ type: "action.resolved", data: { ...standing(after), ...input } }),
      consequences: contradiction(action, execution, "resolution", input.result),
    }),
  );
};
