import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { PageLink } from "@/components/datasets/page-link";
import { useConsole } from "@/components/shell/use-console";
import { Card } from "@/components/ui/card";
import { Fact, Facts } from "@/components/ui/facts";
import { Text } from "@/components/ui/text";
import { exactTime } from "@/components/ui/time";
import type { Cohort, CohortSource } from "@/lib/contracts/cohort";
import { counted } from "@/lib/domain/text/phrases";
import { cohortPath, sourceInWords } from "../cohort-origin";

function Source({ source }: { source: CohortSource }): ReactNode {
  const words = <Text>{sourceInWords(source)}</Text>;
  if (source.kind === "cohort") return <PageLink to={cohortPath(source)}>{words}</PageLink>;
  return (
    <>
      <PageLink to={source.kind === "runs" ? "/review/runs" : `/traces/collections/${source.name}`}>
        {words}
      </PageLink>
      {source.since && `, from ${exactTime(source.since)}`}
      {source.until && `, before ${exactTime(source.until)}`}
    </>
  );
}

/** What was fixed when the cohort was made, and so cannot move its figures. */
export function PinnedCard({ cohort }: { cohort: Cohort }): ReactNode {
  const { id, traces, source, properties, figures, created_at, created_by } = cohort;
  const { name, version } = properties;
  const latest = useApi("GET /property-sets/{name}", {
    account: useConsole().account.id,
    params: { name },
  }).data;
  return (
    <Card title="What is pinned" className="break-inside-avoid">
      <Facts>
        <Fact label="Traces">
          {counted(traces, "trace")} from <Source source={source} />. None is added or left out later.
        </Fact>
        <Fact label="Property set">
          <PageLink to={`/traces/properties/${name}`} params={{ cohort: id }}>
            <Text>{name}</Text>
          </PageLink>
          , version {version}
          {latest && latest.version > version && `. Version ${latest.version} has been saved since.`}
        </Fact>
        {figures && <Fact label="Importer">Version {figures.importer}</Fact>}
        <Fact label="Made">
          {exactTime(created_at)} by <Text>{created_by.name}</Text>
        </Fact>
      </Facts>
    </Card>
  );
}
