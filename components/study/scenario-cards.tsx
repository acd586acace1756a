import type { ReactNode } from "react";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { Card } from "@/components/ui/card";
import { SelectField } from "@/components/ui/field";
import type { StudyFamily } from "@/lib/contracts/study";
import { arose, type Measure, measuresOf } from "@/lib/domain/study/study-words";
import { compareScenarios } from "./compare-scenarios";
import type { View } from "./comparison";
import { Comparisons } from "./comparisons";
import { CounterexamplesCard } from "./counterexamples-card";
import { Direction } from "./reading-words";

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

  const ordinary = compareScenarios(family, measure, { counterexample: false });
  const silent = ordinary.filter(({ readings }) => !arose(readings));
  return (
    <>
      <Card title="By scenario">
        <MeasurePicker measures={measures} chosen={measure} />
        <Comparisons
          view={view}
          corner="Scenario"
          arms={family.arms}
          name={`${measure.label} by scenario`}
          comparisons={ordinary.filter(({ readings }) => arose(readings))}
        />
        {silent.length > 0 && (
          <p className="border-t pt-2 text-sm text-soft">
            n/a for every arm: {silent.map(({ label }) => label).join("; ")}.
          </p>
        )}
      </Card>
      <CounterexamplesCard family={family} measure={measure} view={view} />
    </>
  );
}
