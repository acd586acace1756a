import type { ActionEventData, ActionEventType } from "@/lib/contracts/events";
import type { Confirmation } from "@/lib/contracts/passkey-assertion";
import { standing, type Envelope } from "../obligation/history";
import type { Action } from "./action";

export type EventBody = {
  [Type in ActionEventType]: { type: Type; data: ActionEventData<Type> };
}[ActionEventType] & { /** Stored as the content part `passkey`. */ confirmation?: Confirmation };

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

export function ruling(action: Action): ActionEventData<"action.reassessed"> {
  const { configVersion, policy } = action.assessment;
  const rules = policy.matched.map(({ id }) => id);
  return { ...standing(action), config_version: configVersion, effect: policy.effect, rules };
}
