import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { PageLink } from "@/components/datasets/page-link";
import { SteadyList } from "@/components/reports/steady-list";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { formatNumber } from "@/components/ui/wording";
import type { Cohort } from "@/lib/contracts/cohort";
import { counted } from "@/lib/domain/text/phrases";
import { CohortOrigin, cohortPath } from "./cohort-origin";
import { CohortSummary } from "./cohort-summary";
import { useCohort } from "./use-cohort";

function CohortRow({ cohort, gone }: { cohort: Cohort; gone: boolean }): ReactNode {
  const { name, status, judged, traces, failure, figures } = cohort;
  return (
    <li className="@container relative space-y-2 px-4 py-3 hover:bg-page">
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
      {!gone && figures && <CohortSummary figures={figures} />}
    </li>
  );
}

/** The list is not read again when a cohort gets further, so such a row follows its own. */
function JudgingRow({ cohort }: { cohort: Cohort }): ReactNode {
  return <CohortRow cohort={useCohort(cohort.id).data ?? cohort} gone={false} />;
}

/** Cohorts with their counts, and never without their limits. */
export function CohortRows({ cohorts }: { cohorts: Cohort[] }): ReactNode {
  return (
    <SteadyList label="Cohorts" items={cohorts}>
      {({ item, gone }) =>
        item.status === "judging" && !gone ? (
          <JudgingRow cohort={item} />
        ) : (
          <CohortRow cohort={item} gone={gone} />
        )
      }
    </SteadyList>
  );
}
