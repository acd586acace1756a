import type { ObligationStatus } from "@/lib/contracts/obligation";
import type { Trace, TraceEvent } from "@/lib/contracts/trace";

/** Raise this whenever the same file would give other events. */
export const IMPORTER_VERSION = 1;

/** What is left to judge once a trace, or any part of a run, has been erased. Every property is unknown on it. */
export function erasedTrace(id: string): Trace {
  return { id, events: [], effects: "shown", faults: ["Its content has been erased, in whole or in part."] };
}

type Events = Pick<Trace, "events">;

const endsOf = ({ events }: Events): TraceEvent[] => events.filter(({ type }) => type === "completed");

/** Unknown if it is unfinished, or if its ends disagree. */
export function outcomeOf(trace: Events): ObligationStatus {
  const [outcome = "unknown", other] = new Set(endsOf(trace).map((end) => end.outcome));
  return other === undefined ? outcome : "unknown";
}

export const taskOf = (trace: Trace): string | undefined =>
  endsOf(trace)
    .flatMap(({ task }) => task ?? [])
    .sort()[0];
