import { type ReactNode, useMemo } from "react";
import { useApi } from "@/components/api/use-api";
import { NamedPage } from "@/components/datasets/named-page";
import { PageHeading } from "@/components/datasets/page-heading";
import { READ_ONCE } from "@/components/overview/read-once";
import { RunLink } from "@/components/runs/run-link";
import { useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Text } from "@/components/ui/text";
import type { JudgedTrace } from "@/lib/contracts/cohort";
import { taskNameOf } from "@/lib/domain/conversation/conversation";
import { cohortPath } from "../cohorts/cohort-origin";
import { toParams, useSelection } from "../cohorts/selection";
import { useCohort } from "../cohorts/use-cohort";
import { Neighbours } from "./neighbours";
import { TraceView } from "./trace-view";
import { VerdictList } from "./verdict-list";
import { verdictsOf } from "./verdicts";

function Judged({ judged }: { judged: JudgedTrace }): ReactNode {
  const params = useUrlParams();
  const verdicts = useMemo(() => verdictsOf(judged), [judged]);
  // `property` also narrows the cohort's list, which choosing another verdict here must leave as it is.
  const asked = params.get("verdict") ?? params.get("property");
  const chosen = verdicts.find(({ property }) => property.id === asked) ?? verdicts[0];
  return (
    <TraceView trace={judged.trace} verdict={chosen} own={judged.run !== null}>
      <VerdictList verdicts={verdicts} chosen={chosen} />
    </TraceView>
  );
}

export function CohortTrace({ id, number }: { id: string; number: string }): ReactNode {
  const account = useConsole().account.id;
  const cohort = useCohort(id);
  const query = useApi("GET /cohorts/{id}/traces/{number}", { account, params: { id, number } }, READ_ONCE);
  const { name = `Trace ${number}`, task, run } = query.data ?? {};
  const list = toParams(useSelection());
  return (
    <>
      <PageHeading
        back={{ name: cohort.data?.name ?? "Cohort", path: cohortPath({ id }), params: list }}
        title={name}
        about={
          <>
            {task && <Text>{`Task ${taskNameOf(task)}`}</Text>}
            {run && <RunLink runId={run}>The run as it is now</RunLink>}
          </>
        }
        actions={<Neighbours cohort={id} number={Number(number)} />}
      />
      <NamedPage noun="trace" query={query}>
        {(judged) => <Judged key={judged.number} judged={judged} />}
      </NamedPage>
    </>
  );
}
