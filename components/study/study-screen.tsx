"use client";

import { FlaskConical, SlidersHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { ExplorerFrame } from "@/components/explorer/explorer-frame";
import { READ_ONCE } from "@/components/overview/read-once";
import { useUrlParams } from "@/components/shell/url-params";
import { Empty, Failed } from "@/components/ui/states";
import type { StudyQuery } from "@/lib/contracts/study";
import { STUDY_FIELDS } from "@/lib/contracts/study-limits";
import { readStudyQuery } from "@/lib/domain/study/read-study-query";
import { counted } from "@/lib/domain/text/phrases";
import { StudyForm } from "./study-form";
import { StudyResults } from "./study-results";

function StudyRun({ query }: { query: StudyQuery }): ReactNode {
  const { data, error, refetch } = useApi("GET /study", { query }, READ_ONCE);
  const run = `${counted(query.episodes, "episode")} of seed ${query.seed}`;
  if (error) return <Failed what="the study" refusal={error} onRetry={refetch} />;
  return (
    <>
      <div role="status" className={data ? "sr-only" : "m-auto motion-safe:[&_svg]:animate-pulse"}>
        {data ? (
          `Played ${run}.`
        ) : (
          <Empty icon={FlaskConical} tone="accent" title="Running the study">
            Playing {run} through every arm. A large study can take a minute or more.
          </Empty>
        )}
      </div>
      {data && <StudyResults study={data} />}
    </>
  );
}

export function StudyScreen(): ReactNode {
  const params = useUrlParams();
  const typed = {
    seed: params.get("seed") ?? String(STUDY_FIELDS.seed.usual),
    episodes: params.get("episodes") ?? String(STUDY_FIELDS.episodes.usual),
  };
  const query = readStudyQuery(typed);
  return (
    <ExplorerFrame>
      <div className="mx-auto flex w-full max-w-7xl flex-1 flex-col gap-4">
        <div className="flex flex-wrap items-start justify-between gap-x-8 gap-y-3">
          <div className="max-w-xl">
            <h2 className="text-lg font-semibold">Are the obligations worth their cost?</h2>
            <p className="text-soft">
              A scripted agent plays identical episodes of a synthetic world under each control, or arm. Each
              arm is scored against what was true in that world.
            </p>
          </div>
          <StudyForm inUrl={typed} />
        </div>
        {query.ok ? (
          <StudyRun query={query.value} />
        ) : (
          <Empty icon={SlidersHorizontal} title="Nothing was run">
            Correct the marked field, then run the study.
          </Empty>
        )}
      </div>
    </ExplorerFrame>
  );
}
