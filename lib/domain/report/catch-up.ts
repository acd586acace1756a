import type { Party } from "@/lib/contracts/fields";
import { offerOf } from "../dataset/dataset";
import { inOrder, standing, SYSTEM } from "../obligation/history";
import type { Instant } from "../obligation/obligation";
import type { Publication } from "../source/source";
import { advance, type Progress } from "./advance";
import { deliveryStateOf, type Report } from "./report";

interface DefinitionSaved {
  version: number;
  at: Instant;
  by: Party;
}

/** All that a report's transition reads besides the report itself. */
export interface World {
  now: Instant;
  /** The version that followed the report's own, if there is one. */
  nextDefinition: DefinitionSaved | null;
  /** By dataset, oldest first: those that the report has not seen. */
  publications: Map<string, Publication[]>;
}

type News = DefinitionSaved | (Publication & { dataset: string });

function hearDefinition(progress: Progress, { version, at, by }: DefinitionSaved): Progress {
  const { definition } = progress.report;
  return advance(progress, {
    at,
    by,
    cause: "definition-changed",
    facts: { definition: { ...definition, nextVersion: version } },
    event: (after) => ({
      type: "definition.changed",
      data: { ...standing(after), from: definition.version, to: version },
    }),
  });
}

function hearPublication(progress: Progress, dataset: string, source: Publication): Progress {
  const { inputs } = progress.report;
  const from = inputs.find((each) => each.dataset === dataset)?.source?.version ?? null;
  return advance(progress, {
    at: source.at,
    by: source.by,
    cause: offerOf(source).digest === null ? "source-unknown" : "source-changed",
    facts: { inputs: inputs.map((each) => (each.dataset === dataset ? { ...each, source } : each)) },
    quiet: true,
    event: (after) => ({
      type: "dataset.changed",
      data: { ...standing(after), dataset, from, to: source.version, coverage: source.coverage.status },
    }),
  });
}

function hear(progress: Progress, news: News): Progress {
  if (progress.report.status === "stale") return progress;
  if (!("dataset" in news)) return hearDefinition(progress, news);
  const { dataset, ...source } = news;
  return hearPublication(progress, dataset, source);
}

/** When time alone will next change the report; null if it will not. */
export function validUntil(report: Report): Instant | null {
  return deliveryStateOf(report) === "pending" ? (report.release?.dueAt ?? null) : null;
}

function elapse(progress: Progress, until: Instant): Progress {
  const at = validUntil(progress.report);
  if (at === null || at > until) return progress;
  return advance(progress, {
    at,
    by: SYSTEM,
    facts: { overdue: true },
    event: (after) => ({ type: "delivery.overdue", data: standing(after) }),
  });
}

/** Replays, in order, all that has happened since it was saved, so data that changed and changed back is noticed. */
export function catchUp(report: Report, { now, nextDefinition, publications }: World): Progress {
  const published = [...publications].map(([dataset, all]) => all.map((each) => ({ ...each, dataset })));
  const heard = inOrder<News>([nextDefinition ? [nextDefinition] : [], ...published]).reduce<Progress>(
    (progress, news) => hear(elapse(progress, news.at), news),
    { report, events: [] },
  );
  return elapse(heard, now);
}
