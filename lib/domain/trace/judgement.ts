import { ObligationStatus } from "@/lib/contracts/obligation";
import type { Effects, Objection, Trace } from "@/lib/contracts/trace";
import { judgeTrace } from "./judge-trace";
import { operationsOf, type Compiled } from "./properties";
import { outcomeOf, taskOf } from "./trace";
import { URGENCY } from "./urgency";

/** All that a cohort keeps of a trace. */
export interface Judgement {
  name: string;
  outcome: ObligationStatus;
  task: string | null;
  effects: Effects;
  /** Of the operations that the properties name, those that it has. */
  operations: string[];
  /** For each property, why the trace does not pass it; null where it does. */
  objections: (Objection | null)[];
}

export function judgementOf(properties: readonly Compiled[], trace: Trace): Judgement {
  const seen = new Set(trace.events.map(({ operation }) => operation));
  // Copied, because a slice of a file's text would keep all of that in memory.
  return structuredClone({
    name: trace.id,
    outcome: outcomeOf(trace),
    task: taskOf(trace) ?? null,
    effects: trace.effects,
    operations: [...new Set(properties.flatMap(operationsOf))].filter((name) => seen.has(name)),
    objections: judgeTrace(properties, trace),
  });
}

/** Within each status, a passed outcome comes first, since it hides the rest. */
export function urgencyOf({ status, outcome }: Record<"status" | "outcome", ObligationStatus>): number {
  return URGENCY.indexOf(status) * URGENCY.length + ObligationStatus.options.indexOf(outcome);
}
