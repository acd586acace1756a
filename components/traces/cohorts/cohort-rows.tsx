import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { PageLink } from "@/components/datasets/page-link";
import { useSteadyList } from "@/components/review/queue/use-steady-list";
import { Rows } from "@/components/settings/rows";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { formatNumber } from "@/components/ui/wording";
import type { Cohort } from "@/lib/contracts/cohort";
import type { CohortFigures, Tally } from "@/lib/contracts/cohort-result";
import { counted } from "@/lib/domain/text/phrases";
import { CohortOrigin, cohortPath } from "./cohort-origin";
import { LimitLines } from "./limits-note";
import { byHiddenFailures, STATUSES } from "./selection";

const PROPERTIES = 4;

function TallyLine({ name, tally, hidden = 0 }: { name: string; tally: Tally; hidden?: number }): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-x-3 sm:grid-cols-[11rem_minmax(0,1fr)]">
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
            {formatNumber(hidden)} under a passed outcome
          </strong>
        )}
      </dd>
    </div>
  );
}

function Summary({ figures: { outcome, properties, limits } }: { figures: CohortFigures }): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-x-6 gap-y-2 @4xl:grid-cols-[4fr_3fr]">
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

function CohortRow({ cohort, gone }: { cohort: Cohort; gone: boolean }): ReactNode {
  const { name, status, judged, traces, failure, figures } = cohort;
  return (
    <li className="@container relative space-y-2 px-4 py-3 first:rounded-t-lg last:rounded-b-lg hover:bg-page">
      <div className="grid justify-items-start">
        <PageLink to={cohortPath(cohort)} className="text-lg font-semibold after:absolute after:inset-0">
          <Text>{name}</Text>
        </PageLink>
        <span className="relative">
          <CohortOrigin cohort={cohort} />
        </span>
      </div>
      {gone && <Tag>Left this list</Tag>}
      {!gone && status === "judging" && (
        <Tag icon={LoaderCircle}>
          Judging: {formatNumber(judged)} of {counted(traces, "trace")}
        </Tag>
      )}
      {!gone && status === "failed" && (
        <p className="text-soft">
          <Tag tone="fail">Could not be judged</Tag> <Text>{failure ?? ""}</Text>
        </p>
      )}
      {!gone && figures && <Summary figures={figures} />}
    </li>
  );
}

/** Cohorts with their counts, and never without their limits. */
export function CohortRows({ cohorts }: { cohorts: Cohort[] }): ReactNode {
  const { rows, pointer } = useSteadyList(cohorts);
  return (
    <div {...pointer}>
      <Rows label="Cohorts">
        {rows.map(({ item, gone }) => (
          <CohortRow key={item.id} cohort={item} gone={gone} />
        ))}
      </Rows>
    </div>
  );
}
