import type { Trace, TraceEvent } from "@/lib/contracts/trace";

/** What one file or one export holds of a trace. It is stored as it is, so a change of shape needs a new importer version. */
export interface Part {
  format: "events" | "conversations";
  events: TraceEvent[];
  faults: string[];
}

/** The parts may come in any order, and more than once. */
export function assembleTrace(id: string, parts: readonly Part[]): Trace {
  return {
    id,
    events: parts.flatMap(({ events }) => events),
    effects: parts.every(({ format }) => format === "events") ? "shown" : "hidden",
    faults: parts.flatMap(({ faults }) => faults),
  };
}
