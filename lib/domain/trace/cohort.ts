import type { CohortResult } from "@/lib/contracts/cohort-result";
import type { Trace } from "@/lib/contracts/trace";
import { createCounter } from "./figures";
import { createFindings } from "./findings";
import { judgementOf } from "./judgement";
import type { Compiled } from "./properties";

export interface Cohort {
  /** Keeps nothing of the trace but its findings. */
  add: (trace: Trace) => void;
  result: () => CohortResult;
}

/** A cohort in memory, for the command. It keeps the `most` urgent findings of each property. */
export function createCohort(properties: readonly Compiled[], most = Infinity): Cohort {
  const counter = createCounter(properties.map(({ property }) => property));
  const findings = createFindings(most);
  return {
    add(trace) {
      const judgement = judgementOf(properties, trace);
      counter.add(judgement);
      findings.add(judgement, {});
    },
    result() {
      const figures = counter.figures();
      return {
        ...figures,
        properties: figures.properties.map((each, index) => ({ ...each, findings: findings.of(index) })),
      };
    },
  };
}
