import type { ReactNode } from "react";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { Card } from "@/components/ui/card";
import { Segmented } from "@/components/ui/segmented";
import type { StudyFamily } from "@/lib/contracts/study";
import { arose, type Measure, measuresOf, readArms } from "@/lib/domain/study/study-words";
import { counted } from "@/lib/domain/text/phrases";
import { compareScenarios } from "./compare-scenarios";
import type { View } from "./comparison";
import { Comparisons, ComparisonTable } from "./comparisons";
import { Direction } from "./reading-words";

const SCOPES = [
  { value: "every", label: "Every measure" },
  { value: "chosen", label: "The chosen measure" },
] as const;

interface CounterexampleProps {
  family: StudyFamily;
  scenario: StudyFamily["scenarios"][number];
}

function Counterexample({ family, scenario }: CounterexampleProps): ReactNode {
  const { label, description, episodes, scores } = scenario;
  const comparisons = measuresOf(family)
    .map((measure) => ({
      id: measure.id,
      label: measure.label,
      aside: <Direction better={measure.better} />,
      readings: readArms(family, measure, scores),
    }))
    .filter(({ readings }) => arose(readings));
  return (
    <div className="border-t border-edge pt-2">
      <h3 className="font-semibold">{label}</h3>
      <p className="text-soft">
        {description} {counted(episodes, "episode")}.
      </p>
      {comparisons.length > 0 && (
        <ComparisonTable name={label} corner="Measure" arms={family.arms} comparisons={comparisons} />
      )}
    </div>
  );
}

interface CounterexamplesCardProps {
  family: StudyFamily;
  measure: Measure;
  view: View;
}

/** It opens on every measure, because each loss shows in only a few, and any one measure would hide most. */
export function CounterexamplesCard({ family, measure, view }: CounterexamplesCardProps): ReactNode {
  const scope = useUrlParams().get("counterexamples") === "chosen" ? "chosen" : "every";
  const scenarios = family.scenarios.filter(({ counterexample }) => counterexample);
  if (scenarios.length === 0) return null;
  return (
    <Card
      title="Where obligations lose or do not help"
      className="border-dashed border-unknown"
      aside={
        <Segmented
          label="Show for each counterexample"
          value={scope}
          choices={SCOPES}
          onChange={(counterexamples) => setUrlParams({ counterexamples })}
        />
      }
    >
      <p className="text-soft">
        These counterexamples were put in on purpose, and count in the overall figures.{" "}
        {scope === "every" ? (
          "A measure that is n/a for every arm has no row."
        ) : (
          <>
            <strong className="font-medium text-ink">{measure.label}</strong>{" "}
            <Direction better={measure.better} />
          </>
        )}
      </p>
      {scope === "every" ? (
        scenarios.map((scenario) => <Counterexample key={scenario.id} family={family} scenario={scenario} />)
      ) : (
        <Comparisons
          view={view}
          name={`${measure.label} by counterexample`}
          corner="Scenario"
          arms={family.arms}
          comparisons={compareScenarios(family, measure, { counterexample: true })}
        />
      )}
    </Card>
  );
}
