import type { Cohort, CohortSource, CreateCohort } from "@/lib/contracts/cohort";
import type { Collection } from "@/lib/contracts/collection";
import { LIMITS } from "@/lib/contracts/limits";
import type { PropertySet } from "@/lib/contracts/trace";
import { shorten } from "@/lib/domain/text/phrases";

export interface Choices {
  collections: Collection[];
  cohorts: Cohort[];
  sets: PropertySet[];
}

/** The form as it is filled in. An empty string is something not given. */
export interface Draft {
  name: string;
  kind: CohortSource["kind"];
  collection: string;
  cohort: string;
  actor: string;
  /** As a `datetime-local` field gives them, in the browser's zone. */
  since: string;
  until: string;
  properties: string;
}

/** What the address names, and otherwise what was used last, so that the usual cohort needs no typing. */
export function firstDraft(params: URLSearchParams, { collections, cohorts, sets }: Choices): Draft {
  const latest = collections.toSorted((a, b) => Date.parse(b.updated_at) - Date.parse(a.updated_at))[0];
  const collection = params.get("collection") ?? latest?.name ?? "";
  const imported = collection === "" || params.has("runs") ? "runs" : "collection";
  return {
    name: "",
    kind: params.has("cohort") ? "cohort" : imported,
    collection,
    cohort: params.get("cohort") ?? cohorts[0]?.id ?? "",
    actor: "",
    since: "",
    until: "",
    properties: params.get("properties") ?? cohorts[0]?.properties.name ?? sets[0]?.name ?? "",
  };
}

/** For the page of a new property set: the template that suits these traces, and the way back to them. */
export function newSetParams(draft: Draft, { collections }: Choices): Record<string, string> {
  if (draft.kind === "runs") return { runs: "1", template: "runs" };
  if (draft.kind === "cohort") return { cohort: draft.cohort };
  const { format } = collections.find(({ name }) => name === draft.collection) ?? {};
  return { collection: draft.collection, template: format === "events" ? "event-lines" : "chat-logs" };
}

function sourceOf({ kind, collection, cohort, actor, since, until }: Draft): CohortSource {
  const timeOf = (local: string): string | undefined => (local ? new Date(local).toISOString() : undefined);
  const period = { since: timeOf(since), until: timeOf(until) };
  switch (kind) {
    case "collection":
      return { kind, name: collection, ...period };
    case "runs":
      return { kind, actor: actor.trim() || undefined, ...period };
    case "cohort":
      return { kind, id: cohort };
  }
}

export function suggestedName(draft: Draft, { cohorts }: Choices): string {
  const from = {
    collection: draft.collection,
    runs: draft.actor.trim() ? `Runs of ${draft.actor.trim()}` : "Own runs",
    cohort: cohorts.find(({ id }) => id === draft.cohort)?.name ?? "Cohort",
  }[draft.kind];
  return shorten(draft.properties ? `${from} by ${draft.properties}` : from, LIMITS.nameChars);
}

/** It names the version that the form showed, in case another is saved meanwhile. */
export function toRequest(draft: Draft, choices: Choices): CreateCohort {
  return {
    name: draft.name.trim() || suggestedName(draft, choices),
    source: sourceOf(draft),
    properties: draft.properties,
    properties_version: choices.sets.find(({ name }) => name === draft.properties)?.version,
  };
}
