"use client";

import { ArrowLeftRight, GitCompareArrows } from "lucide-react";
import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { NamedPage } from "@/components/datasets/named-page";
import { PageHeading } from "@/components/datasets/page-heading";
import { PageLink } from "@/components/datasets/page-link";
import { UrlChoice } from "@/components/records/url-choice";
import { useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { buttonClass } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Empty, Loaded } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import type { Cohort } from "@/lib/contracts/cohort";
import { cohortChoice, CohortOrigin, cohortPath } from "../cohort-origin";
import { MakeCohortLink } from "../make-cohort-link";
import { useCohorts } from "../use-choices";
import { useCohort } from "../use-cohort";
import { limitsOfBoth } from "./comparison-words";
import { Differences } from "./differences";

function Side({ cohort }: { cohort: Cohort }): ReactNode {
  return (
    <p className="grid justify-items-start">
      <PageLink to={cohortPath(cohort)}>
        <Text>{cohort.name}</Text>
      </PageLink>
      <CohortOrigin cohort={cohort} />
    </p>
  );
}

function Compared({ id, other, limits }: { id: string; other: string; limits: string[] }): ReactNode {
  const request = { account: useConsole().account.id, params: { id, other } };
  return (
    <Loaded query={useApi("GET /cohorts/{id}/comparisons/{other}", request)} what="the comparison">
      {(comparison) => <Differences comparison={comparison} limits={limits} />}
    </Loaded>
  );
}

function CompareView({ base }: { base: Cohort }): ReactNode {
  const chosen = useUrlParams().get("with") ?? "";
  const cohorts = useCohorts();
  const others = cohorts.data?.filter(({ id, status }) => id !== base.id && status !== "failed");
  const second = useCohort(chosen);
  const other = second.data;
  const judging = [base, other].some((cohort) => cohort?.status === "judging");
  const swap = other && (
    <PageLink
      to={`${cohortPath(other)}/compare`}
      params={{ with: base.id }}
      className={`${buttonClass()} print:hidden`}
    >
      <ArrowLeftRight /> Swap them
    </PageLink>
  );
  return (
    <>
      <PageHeading
        back={{ name: base.name, path: cohortPath(base) }}
        title="Compare two cohorts"
        actions={swap}
      />
      <div className="@container w-full max-w-6xl space-y-3 p-4 md:px-6">
        <div className="grid grid-cols-1 gap-3 md:grid-cols-2">
          <Card title="First cohort">
            <Side cohort={base} />
          </Card>
          <Card title="Second cohort">
            <UrlChoice
              param="with"
              aria-label="Compare with"
              none="Choose a cohort"
              choices={others?.map(cohortChoice) ?? []}
              failed={cohorts.isError}
              className="print:hidden"
            />
            {other && <Side cohort={other} />}
          </Card>
        </div>
        {chosen && judging && (
          <Notice role="status">The comparison follows once both have been judged.</Notice>
        )}
        {chosen && !judging && (
          <Loaded query={second} what="the second cohort">
            {({ figures }) => (
              <Compared
                id={base.id}
                other={chosen}
                limits={limitsOfBoth(base.figures?.limits ?? [], figures?.limits ?? [])}
              />
            )}
          </Loaded>
        )}
        {!chosen && others?.length === 0 && (
          <Empty icon={GitCompareArrows} title="There is no other cohort" action={<MakeCohortLink />}>
            Judge other traces by the same properties, such as those of a new model or prompt.
          </Empty>
        )}
      </div>
    </>
  );
}

export function CompareScreen({ id }: { id: string }): ReactNode {
  return (
    <NamedPage noun="cohort" query={useCohort(id)}>
      {(base) => <CompareView base={base} />}
    </NamedPage>
  );
}
