"use client";

import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { NamedPage } from "@/components/datasets/named-page";
import { PageHeading } from "@/components/datasets/page-heading";
import { PageLink } from "@/components/datasets/page-link";
import { Permitted } from "@/components/datasets/permitted";
import { ReadOnly } from "@/components/settings/section";
import { useConsole } from "@/components/shell/use-console";
import { buttonClass } from "@/components/ui/button";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Definition } from "@/lib/contracts/definition";
import { DefinitionVersions } from "./definition-versions";
import { WordsCard } from "./definition-words";
import { LatestReports } from "./latest-reports";
import { RunCard } from "./run-card";
import { ScheduleCard } from "./schedule/schedule-card";
import { UnsavedNotices } from "./unsaved-notices";

function DefinitionView({ definition }: { definition: Definition }): ReactNode {
  const { name, version, document, words, saved_at, saved_by } = definition;
  const { can } = useConsole();
  return (
    <>
      <PageHeading
        back={{ name: "Definitions", path: "/reports/definitions" }}
        title={document.title}
        about={
          <span>
            <Text mono>{name}</Text> · version {version} · saved <RelativeTime at={saved_at} /> by{" "}
            <Text>{saved_by.name}</Text>
          </span>
        }
        actions={
          <>
            {!can("report.run") && <ReadOnly />}
            {can("report.manage") && (
              <PageLink to={`/reports/definitions/${name}/edit`} className={buttonClass()}>
                Edit
              </PageLink>
            )}
          </>
        }
      />
      <div className="grid grid-cols-1 items-start gap-3 p-4 md:px-6 xl:grid-cols-[minmax(0,1fr)_23rem] xl:grid-rows-[auto_1fr]">
        <div className="space-y-3">
          <UnsavedNotices only={name} />
          <WordsCard words={words} />
        </div>
        <div className="space-y-3 xl:row-span-2">
          <RunCard definition={definition} />
          <ScheduleCard definition={definition} />
        </div>
        <div className="space-y-3">
          <LatestReports definition={name} />
          <DefinitionVersions definition={definition} />
        </div>
      </div>
    </>
  );
}

export function DefinitionScreen({ name }: { name: string }): ReactNode {
  const { account, can } = useConsole();
  const request = { account: account.id, params: { name } };
  const found = useApi("GET /definitions/{name}", request, { enabled: can("definition.read") });
  return (
    <Permitted to="definition.read">
      <NamedPage noun="definition" query={found}>
        {(definition) => <DefinitionView definition={definition} />}
      </NamedPage>
    </Permitted>
  );
}
