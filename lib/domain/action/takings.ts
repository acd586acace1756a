import type { ActionEventData } from "@/lib/contracts/events";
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

/** What a start uses up, for its event, which outlasts the action's content. */
export function takenBy(action: Action): Pick<ActionEventData<"action.started">, "draws" | "grants"> {
  const used = action.grants.length > 0 ? grantsUsedBy(action) : [];
  return {
    draws: action.assessment.allowances.flatMap((terms) => {
      const room = roomIn(action, terms);
      return room.error === undefined ? { allowance: terms.id, amount: room.value.amount } : [];
    }),
    grants: action.grants.flatMap(({ id, by }) => (used.includes(id) ? { grant: id, approver: by } : [])),
  };
}
