import { refuse, type Refused } from "@/lib/contracts/result";
import { isMet, type Obligation } from "../../obligation/obligation";
import { isOpen, type Action } from "../action";
import { describeEnd } from "../views/next-step";

export function unlessOpen(action: Action): Refused | undefined {
  if (isOpen(action)) return undefined;
  return refuse(
    "wrong-status",
    action.closing ? describeEnd(action.closing) : `It has been started, and is ${action.status}.`,
  );
}

export function unlessCurrent(action: Action, binding: string): Refused | undefined {
  if (binding === action.binding) return undefined;
  return refuse(
    "stale-binding",
    "The action has changed since that binding. Read it again, and use its new binding.",
  );
}

/** Refuses with the root causes: obligations that are only blocked by others add nothing. */
export function unlessMet(action: Action, required: readonly string[]): Refused | undefined {
  const unmet = action.obligations.filter((each) => required.includes(each.id) && !isMet(each));
  if (unmet.length === 0) return undefined;
  const describe = ({ reason, remedy }: Obligation): string => (remedy ? `${reason} ${remedy.text}` : reason);
  const roots = unmet.filter(({ blockedBy }) => blockedBy.length === 0);
  return refuse("obligations-unmet", (roots.length > 0 ? roots : unmet).slice(0, 5).map(describe).join(" "));
}

export function unlessUnder(count: number, limit: number, noun: string): Refused | undefined {
  return count < limit ? undefined : refuse("conflict", `An action takes at most ${limit} ${noun}.`);
}
