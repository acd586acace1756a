import type { Trace, TraceEvent } from "@/lib/contracts/trace";
import { fromSpans } from "../spans/from-spans";
import type { SpanPart } from "../spans/span";

export interface EventPart {
  format: "events" | "conversations";
  events: TraceEvent[];
  faults: string[];
}

/** What one file or one export holds of a trace. It is stored as it is, so a change of shape needs a new importer version. */
export type Part = EventPart | SpanPart;

/** The parts may come in any order, and more than once. Spans become events only here, since their order needs them all. */
export function assembleTrace(id: string, parts: readonly Part[]): Trace {
  const pieces = [
    ...parts.filter((part) => part.format !== "spans"),
    fromSpans(parts.filter((part) => part.format === "spans")),
  ];
  return {
    id,
    events: pieces.flatMap(({ events }) => events),
    effects: parts.every(({ format }) => format === "events") ? "shown" : "hidden",
    faults: [...new Set(pieces.flatMap(({ faults }) => faults))],
  };
}
