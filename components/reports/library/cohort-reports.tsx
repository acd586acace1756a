import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { Route } from "lucide-react";
import type { ReactNode } from "react";
import { Section } from "@/components/settings/section";
import { sourceInWords } from "@/components/traces/cohorts/cohort-origin";
import { CohortRows } from "@/components/traces/cohorts/cohort-rows";
import { MakeCohortLink } from "@/components/traces/cohorts/make-cohort-link";
import { useCohorts } from "@/components/traces/cohorts/use-choices";
import { Paged } from "@/components/ui/paged";
import { Empty, Loaded } from "@/components/ui/states";
import type { Cohort } from "@/lib/contracts/cohort";

function CohortSection({ children }: { children: ReactNode }): ReactNode {
  return (
    <Section
      wide
      title="Cohorts of traces"
      lead="Recorded runs, with each property’s verdict beside their outcome."
    >
      {children}
    </Section>
  );
}

export function CohortReports({ list }: { list: UseInfiniteQueryResult<Cohort[]> }): ReactNode {
  const empty = (
    <Empty icon={Route} title="No cohort has been made yet" action={<MakeCohortLink />}>
      Its report shows which runs reached the goal by a forbidden route.
    </Empty>
  );
  return (
    <CohortSection>
      <Paged list={list} what="the cohorts" empty={empty}>
        {(cohorts) => <CohortRows cohorts={cohorts} />}
      </Paged>
    </CohortSection>
  );
}

/** The cohorts that have every word of a search in their name, their source or their property set. */
export function FoundCohorts({ q }: { q: string }): ReactNode {
  const words = q.toLowerCase().split(/\s+/);
  const fits = ({ name, source, properties }: Cohort): boolean => {
    const text = `${name} ${sourceInWords(source)} ${properties.name}`.toLowerCase();
    return words.every((word) => text.includes(word));
  };
  return (
    <CohortSection>
      <Loaded query={useCohorts()} what="the cohorts">
        {(cohorts) =>
          cohorts.some(fits) ? (
            <CohortRows key={q} cohorts={cohorts.filter(fits)} />
          ) : (
            <p>No cohort matches this search.</p>
          )
        }
      </Loaded>
    </CohortSection>
  );
}
