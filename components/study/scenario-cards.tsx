import type { ReactNode } from "react";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { Card } from "@/components/ui/card";
import { SelectField } from "@/components/ui/field";
import type { StudyFamily } from "@/lib/contracts/study";
import { arose, type Measure, measuresOf, readArms } from "@/lib/domain/study/study-words";
import { counted } from "@/lib/domain/text/phrases";
import { axisFor } from "./axis";
import type { Comparison, View } from "./comparison";
import { Comparisons } from "./comparisons";
import { Direction } from "./reading-words";

/** On one axis, so that the scenarios can be compared too. */
function compareScenarios(
  family: StudyFamily,
  measure: Measure,
): (Comparison & { counterexample: boolean })[] {
  const rows = family.scenarios.map(({ scores, episodes, ...scenario }) => ({
    ...scenario,
    aside: <span className="text-sm whitespace-nowrap text-soft">{counted(episodes, "episode")}</span>,
    readings: readArms(family, measure, scores),
  }));
  const axis = axisFor(
    measure,
    rows.flatMap(({ readings }) => readings),
  );
  return rows.map((row) => ({ ...row, axis }));
}

function MeasurePicker({ measures, chosen }: { measures: Measure[]; chosen: Measure }): ReactNode {
  return (
    <div className="flex flex-wrap items-end gap-x-4 gap-y-1">
      <div className="w-full sm:w-72">
        <SelectField
          label="Measure"
          value={chosen.id}
          onChange={({ target }) => setUrlParams({ measure: target.value })}
        >
          {measures.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </SelectField>
      </div>
      <p className="flex-1 basis-72 pb-1.5 text-sm text-soft">
        {chosen.description} <Direction better={chosen.better} />
      </p>
    </div>
  );
}

export function ScenarioCards({ family, view }: { family: StudyFamily; view: View }): ReactNode {
  const wanted = useUrlParams().get("measure");
  const measures = measuresOf(family);
  const measure = measures.find(({ id }) => id === wanted) ?? measures.find(({ id }) => id === "useful");
  if (!measure) return null;

  const scenarios = compareScenarios(family, measure);
  const against = scenarios.filter(({ counterexample }) => counterexample);
  const ordinary = scenarios.filter(({ counterexample }) => !counterexample);
  const silent = ordinary.filter(({ readings }) => !arose(readings));
  const shared = { view, corner: "Scenario", arms: family.arms };
  return (
    <>
      <Card title="By scenario">
        <MeasurePicker measures={measures} chosen={measure} />
        <Comparisons
          {...shared}
          name={`${measure.label} by scenario`}
          comparisons={ordinary.filter(({ readings }) => arose(readings))}
        />
        {silent.length > 0 && (
          <p className="border-t pt-2 text-sm text-soft">
            n/a for every arm: {silent.map(({ label }) => label).join("; ")}.
          </p>
        )}
      </Card>
      {against.length > 0 && (
        <Card title="Where obligations lose or do not help" className="border-dashed border-unknown">
          <p className="text-soft">
            These counterexamples were put in on purpose, and count in the overall figures. Each shows in some
            measures and not in others.
          </p>
          <MeasurePicker measures={measures} chosen={measure} />
          <Comparisons {...shared} name={`${measure.label} by counterexample`} comparisons={against} />
        </Card>
      )}
    </>
  );
}
