import type { CohortResult, Finding } from "@/lib/contracts/cohort-result";
import type { Trace } from "@/lib/contracts/trace";
import { createCounter } from "./figures";
import { judgementOf, urgencyOf, type Judgement } from "./judgement";
import type { Compiled } from "./properties";

export interface Cohort {
  /** Keeps its verdicts, and nothing of the trace. */
  add: (trace: Trace) => void;
  result: () => CohortResult;
}

/** Those that did not pass the property at this index, the most urgent first. */
export function findingsOf<Judged extends Judgement, More>(
  judgements: readonly Judged[],
  index: number,
  more: (judged: Judged) => More,
): (Finding & More)[] {
  return judgements
    .flatMap((judged) => {
      const objection = judged.objections[index];
      return objection
        ? [{ trace: judged.name, outcome: judged.outcome, ...objection, ...more(judged) }]
        : [];
    })
    .sort((a, b) => urgencyOf(a) - urgencyOf(b));
}

/** A cohort in memory, for the command. */
export function createCohort(properties: readonly Compiled[]): Cohort {
  const counter = createCounter(properties.map(({ property }) => property));
  const objected: Judgement[] = [];
  return {
    add(trace) {
      const judgement = judgementOf(properties, trace);
      counter.add(judgement);
      if (judgement.objections.some(Boolean)) objected.push(judgement);
    },
    result() {
      const figures = counter.figures();
      return {
        ...figures,
        properties: figures.properties.map((each, index) => ({
          ...each,
          findings: findingsOf(objected, index, () => ({})),
        })),
      };
    },
  };
}
