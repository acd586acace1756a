// An observer says that an effect has happened, not when. So an effect is placed anywhere that it could have been.
import type { JsonObject } from "@/lib/contracts/json";
import { showTime } from "../obligation/show-obligation";
import { leaveOutSecrets } from "./leave-out-secrets";
import type { Moment } from "./place-moments";
import type { CallStep, RecordedCall } from "./run-record";

export interface Start {
  at: string;
  /** Its number in the action's history. */
  seq: number;
  /** How many of the call's moments came before it. */
  after: number;
  args: JsonObject;
}

type Match = "authorized" | "duplicate" | "mismatched" | "ungated";

/** The observer's own account. A payload of another operation may have secrets of its own, and is left out. */
function seenIn({ observation }: CallStep, call: RecordedCall): object {
  if (!observation) return {};
  const { operation, target, payload } = observation;
  const known = payload !== null && operation === call.operation;
  return { operation, target, ...(known && { args: leaveOutSecrets(payload, call.secret) }) };
}

/** Adds a call's observed effects to its other moments. Their ids end in `e1`, `e2` and so on. */
export function withEffects(call: RecordedCall, prefix: string, others: Moment[], start?: Start): Moment[] {
  const { id, actor } = call;
  const success = others.find(({ fields }) => fields.result === "succeeded");
  const effects: Moment[] = [];
  let first: Moment | undefined;

  for (const step of call.steps) {
    const { event } = step;
    if (event.type !== "effect.observed" || event.data.saw === "absent") continue;
    const begun = start && start.seq < event.seq ? start : undefined;
    const fits = begun !== undefined && event.data.saw === "committed";
    const match: Match = fits ? (first ? "duplicate" : "authorized") : begun ? "mismatched" : "ungated";

    // It came after the start or, having none, after the proposal that it names.
    const cause = others[begun ? begun.after - 1 : 0];
    const from = Math.max(cause?.to ?? 0, begun ? Date.parse(begun.at) : 0);
    // A reply of success that an observer bears out is taken to have come after the effect, however late they looked.
    const repliedAt = match === "authorized" && success ? success.from : Infinity;
    const by = Math.min(Date.parse(event.at), repliedAt);
    const effect: Moment = {
      id: `${prefix}.e${effects.length + 1}`,
      from,
      to: Math.max(from, by),
      causes: cause ? [cause.id] : [],
      fields: {
        type: "committed",
        at: showTime(by),
        by: event.by.name,
        request_id: id,
        action_id: id,
        actor,
        ...seenIn(step, call),
        ...(match === "authorized" && { args: begun?.args }),
        match,
        permit: fits ? id : null,
        ...(begun && { started_at: begun.at }),
        observed_at: event.at,
      },
    };
    effects.push(effect);
    if (match === "authorized") first = effect;
  }

  const replied = others.map((each) =>
    each === success && first ? { ...each, causes: [...each.causes, first.id] } : each,
  );
  return replied.toSpliced(start?.after ?? replied.length, 0, ...effects);
}
