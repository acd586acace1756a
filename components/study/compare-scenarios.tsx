import type { StudyFamily } from "@/lib/contracts/study";
import { type Measure, readArms } from "@/lib/domain/study/study-words";
import { counted } from "@/lib/domain/text/phrases";
import { axisFor } from "./axis";
import type { Comparison } from "./comparison";

/** The counterexamples, or else the other scenarios. All share one axis, so that they can be compared too. */
export function compareScenarios(
  family: StudyFamily,
  measure: Measure,
  { counterexample }: { counterexample: boolean },
): Comparison[] {
  const rows = family.scenarios.map(({ scores, episodes, ...scenario }) => ({
    ...scenario,
    aside: <span className="text-sm whitespace-nowrap text-soft">{counted(episodes, "episode")}</span>,
    readings: readArms(family, measure, scores),
  }));
  const readings = rows.flatMap((row) => row.readings);
  const axis = axisFor(measure, readings);
  return rows.filter((row) => row.counterexample === counterexample).map((row) => ({ ...row, axis }));
}
