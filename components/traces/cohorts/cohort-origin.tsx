import type { ReactNode } from "react";
import { Text } from "@/components/ui/text";
import { exactTime, RelativeTime } from "@/components/ui/time";
import type { Cohort, CohortSource } from "@/lib/contracts/cohort";
import { escapeHidden } from "@/lib/domain/text/hidden-characters";
import { counted } from "@/lib/domain/text/phrases";

export const COHORT_LIST = { name: "Cohorts", path: "/traces" };

export function cohortPath({ id }: Pick<Cohort, "id">): string {
  return `/traces/cohorts/${encodeURIComponent(id)}`;
}

export function sourceInWords(source: CohortSource): string {
  switch (source.kind) {
    case "collection":
      return `the collection ${source.name}`;
    case "runs":
      return source.actor ? `the runs of ${source.actor}` : "this account’s runs";
    case "cohort":
      return "another cohort";
  }
}

/** Names need not differ, so the time tells two cohorts apart. */
export function cohortChoice({ id, name, created_at }: Cohort): { value: string; label: string } {
  return { value: id, label: `${escapeHidden(name)} (${exactTime(created_at)})` };
}

export function CohortOrigin({ cohort }: { cohort: Cohort }): ReactNode {
  const { traces, source, properties, created_at } = cohort;
  return (
    <span className="text-sm text-faint">
      {counted(traces, "trace")} from <Text>{sourceInWords(source)}</Text> · <Text>{properties.name}</Text>,
      version {properties.version} · made <RelativeTime at={created_at} />
    </span>
  );
}
