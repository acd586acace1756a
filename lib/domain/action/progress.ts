import type { ActionEventData, ActionEventType } from "@/lib/contracts/events";
import type { Party } from "@/lib/contracts/fields";
import type { Instant, Obligation } from "../obligation/obligation";
import type { Action } from "./action";

export type EventBody = {
  [Type in ActionEventType]: { type: Type; data: ActionEventData<Type> };
}[ActionEventType];

interface Envelope {
  at: Instant;
  by: Party;
  causedBy: number | null;
  /** The obligations as the event left them, if it is one that moved the action. */
  graph?: Obligation[];
}

export type NewEvent = EventBody & Envelope & { seq: number };

/** An action, and the events that have brought it here since it was loaded. */
export interface Progress {
  action: Action;
  events: NewEvent[];
}

export function append(progress: Progress, event: EventBody & Envelope): Progress {
  const seq = progress.action.eventCount + 1;
  return { action: { ...progress.action, eventCount: seq }, events: [...progress.events, { ...event, seq }] };
}

/** Where an action stands, as the event that moved it there records. */
export function standing({ status, obligations }: Action): ActionEventData<"action.expired"> {
  return { status, obligations: Object.fromEntries(obligations.map((each) => [each.id, each.status])) };
}

export function ruling(action: Action): ActionEventData<"action.reassessed"> {
  const { configVersion, policy } = action.assessment;
  const rules = policy.matched.map(({ id }) => id);
  return { ...standing(action), config_version: configVersion, effect: policy.effect, rules };
}
