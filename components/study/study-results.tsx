import type { ReactNode } from "react";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { Notice } from "@/components/ui/notice";
import { Segmented } from "@/components/ui/segmented";
import { Tab, TabList, TabPanel, Tabs } from "@/components/ui/tabs";
import { labelOf } from "@/components/ui/wording";
import type { Study } from "@/lib/contracts/study";
import { ArmsCard } from "./arms-card";
import { OverallCards } from "./overall-cards";
import { ScenarioCards } from "./scenario-cards";
import { ExclusionsCard, ReproduceCard } from "./study-record";

const VIEWS = [
  { value: "chart", label: "Charts" },
  { value: "table", label: "Tables" },
] as const;

export function StudyResults({ study }: { study: Study }): ReactNode {
  const params = useUrlParams();
  const { families, minimum_useful: minimum } = study;
  const shown = families.find(({ id }) => id === params.get("family")) ?? families[0];
  const view = params.get("view") === "table" ? "table" : "chart";
  return (
    <>
      <Notice tone="unknown">
        <h2 className="font-semibold">Before you read the figures</h2>
        <ul className="list-disc pl-4 text-ink">
          {study.caveats.map((caveat) => (
            <li key={caveat}>{caveat}</li>
          ))}
        </ul>
      </Notice>
      <Tabs value={shown?.id} onValueChange={(family) => setUrlParams({ family })}>
        <div className="flex flex-wrap-reverse items-center justify-between gap-x-3 border-b">
          <TabList aria-label="Family of arms" className="max-sm:gap-3">
            {families.map(({ id }) => (
              <Tab key={id} value={id}>
                {labelOf(id)}
              </Tab>
            ))}
          </TabList>
          <Segmented
            label="Show as"
            value={view}
            choices={VIEWS}
            onChange={(chosen) => setUrlParams({ view: chosen })}
          />
        </div>
        {families.map((family) => (
          <TabPanel key={family.id} value={family.id} className="mt-3 space-y-3">
            <ArmsCard family={family} minimum={minimum} />
            <OverallCards family={family} minimum={minimum} view={view} />
            <ScenarioCards family={family} view={view} />
          </TabPanel>
        ))}
      </Tabs>
      <div className="grid grid-cols-1 gap-3 lg:grid-cols-2">
        <ExclusionsCard {...study} />
        <ReproduceCard study={study} />
      </div>
    </>
  );
}
