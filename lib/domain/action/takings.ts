import type { Action } from "./action";
import { requirementsOf } from "./quorum";
import { roomIn, type Room } from "./verifiers/allowance";

/** Where the action stands against each allowance that can be worked out. */
export function roomsOf(action: Action): Room[] {
  return action.assessment.allowances.flatMap((terms) => {
    const room = roomIn(action, terms);
    return room.error === undefined ? room.value : [];
  });
}

/** Ids of the grants that stand in for people's approvals, each of which loses a use at the start. */
export function grantsUsedBy(action: Action): string[] {
  return [...new Set(requirementsOf(action).flatMap(({ grant }) => grant?.id ?? []))];
}
