import type { ReactNode } from "react";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { formatNumber } from "@/components/ui/wording";
import type { CohortFigures, Tally } from "@/lib/contracts/cohort-result";
import { LimitLines } from "./limits-note";
import { byHiddenFailures, STATUSES } from "./selection";

const PROPERTIES = 4;

function TallyLine({ name, tally, hidden = 0 }: { name: string; tally: Tally; hidden?: number }): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-x-3 sm:grid-cols-[9.5rem_minmax(0,1fr)]">
      <dt className="font-medium">
        <Text>{name}</Text>
      </dt>
      <dd className="flex flex-wrap content-start items-center gap-1">
        {STATUSES.filter((status) => tally[status] > 0).map((status) => (
          <Tag key={status} tone={status}>
            {formatNumber(tally[status])} {status}
          </Tag>
        ))}
        {hidden > 0 && (
          <strong className="text-sm font-medium text-fail">
            {formatNumber(hidden)} failed under a passed outcome
          </strong>
        )}
      </dd>
    </div>
  );
}

export function CohortSummary({
  figures: { outcome, properties, limits },
}: {
  figures: CohortFigures;
}): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-x-6 gap-y-2 @4xl:grid-cols-[5fr_3fr]">
      <div className="space-y-1">
        <dl className="space-y-1">
          <TallyLine name="Outcome" tally={outcome} />
          {byHiddenFailures(properties)
            .slice(0, PROPERTIES)
            .map((each) => (
              <TallyLine key={each.id} name={each.id} tally={each} hidden={each.hidden_failures.count} />
            ))}
        </dl>
        {properties.length > PROPERTIES && (
          <p className="text-sm text-faint">
            And {formatNumber(properties.length - PROPERTIES)} more in the report.
          </p>
        )}
      </div>
      <LimitLines limits={limits} />
    </div>
  );
}
