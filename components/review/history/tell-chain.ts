import { nameOf } from "@/components/obligations/obligation-name";
import { counted, listed } from "@/lib/domain/text/phrases";
import type { CaseEvent } from "./use-events";

const NAMED = 4;

export interface Chain {
  cause: string;
  effects: string[];
  /** Whether something that held before it no longer did. */
  undid: boolean;
}

/** Effects come after their causes, so one pass finds those of effects too. */
function effectsOf<Event extends CaseEvent>(cause: Event, events: Event[]): Event[] {
  const chain = new Set<number | null>([cause.seq]);
  return events.filter(({ seq, caused_by }) => chain.has(caused_by) && chain.add(seq));
}

function stoppedHolding(ids: string[]): string {
  const names = ids.slice(0, NAMED).map((id) => `“${nameOf(id)}”`);
  const others = ids.length > NAMED ? [counted(ids.length - NAMED, "other")] : [];
  return `${listed([...names, ...others])} stopped holding.`;
}

/** An event and all that followed from it, in a few lines. */
export function tellChain<Event extends CaseEvent>(
  event: Event,
  events: Event[],
  describe: (event: Event) => string,
): Chain {
  const effects = effectsOf(event, events);
  const approvers = effects.flatMap((each: CaseEvent) =>
    each.type === "approval.voided" ? each.data.approver.name : [],
  );
  const lost = effects.flatMap((each: CaseEvent) =>
    each.type === "obligation.invalidated" ? each.data.obligation : [],
  );
  const rest = effects.filter(({ type }) => type !== "approval.voided" && type !== "obligation.invalidated");

  const told = describe(event);
  const voided = `voided the ${approvers.length === 1 ? "approval" : "approvals"} by ${listed(approvers)}.`;
  const joined = approvers.length > 0 && event.type === "source.changed";
  return {
    cause: joined ? `${told.slice(0, -1)}, which ${voided}` : told,
    effects: [
      ...(approvers.length > 0 && !joined ? [`This ${voided}`] : []),
      ...(lost.length > 0 ? [stoppedHolding(lost)] : []),
      ...rest.map(describe),
    ],
    undid: approvers.length + lost.length > 0,
  };
}
