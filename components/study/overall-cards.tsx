import clsx from "clsx";
import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import type { StudyFamily } from "@/lib/contracts/study";
import { type Measure, measuresOf, minimumWords, readArms, verdictsOf } from "@/lib/domain/study/study-words";
import { axisFor } from "./axis";
import type { Comparison, View } from "./comparison";
import { Comparisons } from "./comparisons";
import { Direction } from "./reading-words";

const PARTS = [
  { kind: "share", title: "Outcomes" },
  { kind: "cost", title: "Costs" },
] as const;

interface OverallCardsProps {
  family: StudyFamily;
  minimum: number;
  view: View;
}

/** What each arm achieves beside what it costs. They are drawn alike, and never added up to a score. */
export function OverallCards({ family, minimum, view }: OverallCardsProps): ReactNode {
  function compare(measure: Measure): Comparison {
    const readings = readArms(family, measure, family.overall);
    const failedBy = verdictsOf(family).map((verdict) => verdict === "fails");
    return {
      ...measure,
      aside: <Direction better={measure.better} />,
      readings,
      axis: axisFor(measure, readings),
      minimum:
        measure.id === "useful" ? { value: minimum, failedBy, words: minimumWords(minimum) } : undefined,
    };
  }

  return (
    <div className={clsx("grid grid-cols-1 items-start gap-3", view === "chart" && "lg:grid-cols-2")}>
      {PARTS.map(({ kind, title }) => (
        <Card key={kind} title={title} className={clsx(view === "chart" && "lg:sticky lg:top-0")}>
          <Comparisons
            view={view}
            name={`${title} by arm`}
            corner="Measure"
            arms={family.arms}
            comparisons={measuresOf(family)
              .filter((measure) => measure.kind === kind)
              .map(compare)}
          />
        </Card>
      ))}
    </div>
  );
}
