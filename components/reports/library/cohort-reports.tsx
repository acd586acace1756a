import { Route } from "lucide-react";
import type { ReactNode } from "react";
import { useApiList } from "@/components/api/use-api";
import { Section } from "@/components/settings/section";
import { useConsole } from "@/components/shell/use-console";
import { CohortRows } from "@/components/traces/cohorts/cohort-rows";
import { MakeCohortLink } from "@/components/traces/cohorts/make-cohort-link";
import { Paged } from "@/components/ui/paged";
import { Empty } from "@/components/ui/states";

const AT_FIRST = 10;

/** The library's reports on traces. Unless they were `askedFor`, having none takes no room. */
export function CohortReports({ askedFor }: { askedFor: boolean }): ReactNode {
  const request = { account: useConsole().account.id, query: { limit: AT_FIRST } };
  const list = useApiList("GET /cohorts", request, (page) => page);
  if (!askedFor && !list.error && !list.data?.length) return null;
  const empty = (
    <Empty icon={Route} title="No cohort has been made yet" action={<MakeCohortLink />}>
      Its report shows which runs reached the goal by a forbidden route.
    </Empty>
  );
  return (
    <Section
      wide
      title="Cohorts of traces"
      lead="Recorded runs, with each property’s verdict beside their outcome."
    >
      <Paged list={list} what="the cohorts" empty={empty}>
        {(cohorts) => <CohortRows cohorts={cohorts} />}
      </Paged>
    </Section>
  );
}
