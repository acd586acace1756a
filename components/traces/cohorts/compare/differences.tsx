import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Fact, Facts } from "@/components/ui/facts";
import { Text } from "@/components/ui/text";
import type { Comparison } from "@/lib/contracts/cohort-result";
import { LimitsNote } from "../limits-note";
import { clearChanges } from "./comparison-words";
import { DifferenceTable } from "./difference-table";

function Changes({ comparison }: { comparison: Comparison }): ReactNode {
  const changes = clearChanges(comparison);
  return (
    <Card title="What differs in the second cohort">
      <ul className="list-disc space-y-0.5 pl-4 empty:hidden">
        {changes.map((change) => (
          <li key={change}>
            <Text>{change}</Text>
          </li>
        ))}
      </ul>
      <p className="text-soft">
        {changes.length > 0 ? "Any other change" : "Every change"} below could be chance, which does not show
        that there is none.
      </p>
    </Card>
  );
}

interface DifferencesProps {
  comparison: Comparison;
  /** Those of the cohorts themselves. */
  limits: string[];
}

export function Differences({ comparison, limits }: DifferencesProps): ReactNode {
  const { outcome, pass_k, properties, not_compared } = comparison;
  return (
    <>
      <Changes comparison={comparison} />
      <LimitsNote limits={[...comparison.limits, ...limits]} />
      <Card title="Outcome" className="break-inside-avoid">
        <DifferenceTable name="Outcome" rates={outcome} />
        {pass_k.length > 0 && (
          <dl className="flex flex-wrap gap-x-8 gap-y-1 border-t pt-2">
            {pass_k.map(({ base, other }, index) => (
              <div key={index}>
                <dt className="text-sm text-soft">pass^{index + 1}</dt>
                <dd className="tabular-nums">
                  {base.toFixed(3)} to <strong className="font-semibold">{other.toFixed(3)}</strong>
                </dd>
              </div>
            ))}
          </dl>
        )}
      </Card>
      {properties.map(({ id, rates, hidden_failures }) => (
        <Card key={id} title={<Text>{id}</Text>} className="break-inside-avoid">
          <DifferenceTable name={id} rates={rates} hiddenFailures={hidden_failures} />
        </Card>
      ))}
      {not_compared.length > 0 && (
        <Card title="Not compared">
          <Facts>
            {not_compared.map(({ id, reason }) => (
              <Fact key={id} label={<Text className="font-medium text-ink">{id}</Text>}>
                <Text>{reason}</Text>
              </Fact>
            ))}
          </Facts>
        </Card>
      )}
      <p className="text-sm text-faint">
        Changes are in percentage points, with the 95% interval in brackets. One could be chance when its
        interval includes zero.
      </p>
    </>
  );
}
