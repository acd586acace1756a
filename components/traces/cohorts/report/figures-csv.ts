import { type Column, toCsv } from "@/components/exports/to-csv";
import type { Cohort } from "@/lib/contracts/cohort";
import type { CohortFigures, PropertyFigures } from "@/lib/contracts/cohort-result";
import type { ObligationStatus } from "@/lib/contracts/obligation";
import type { Share } from "@/lib/contracts/study";
import { STATUSES } from "../selection";

interface Figure extends Partial<Share> {
  name: string;
  property?: PropertyFigures;
  outcome?: ObligationStatus;
  verdict?: ObligationStatus;
  chance?: number;
}

function figuresOfProperty(property: PropertyFigures, traces: number): Figure[] {
  const { hidden_failures, rates, joint } = property;
  return [
    { name: "Failed among passed outcomes", property, outcome: "pass", verdict: "fail", ...hidden_failures },
    ...STATUSES.map((verdict) => ({ name: "Property", property, verdict, ...rates[verdict] })),
    ...STATUSES.flatMap((outcome) =>
      STATUSES.map((verdict) => {
        return { name: "Joint", property, outcome, verdict, count: joint[outcome][verdict], of: traces };
      }),
    ),
  ];
}

/** A row for each figure. Every row has the limits and what is pinned, so that none can be copied without them. */
export function cohortCsv(cohort: Pick<Cohort, "name" | "properties">, figures: CohortFigures): string {
  const columns: Column<Figure>[] = [
    { header: "Cohort", cell: () => cohort.name },
    { header: "Figure", cell: ({ name }) => name },
    { header: "Property", cell: ({ property }) => property?.id ?? null },
    { header: "Property version", cell: ({ property }) => property?.version ?? null },
    { header: "Outcome", cell: ({ outcome }) => outcome ?? null },
    { header: "Verdict", cell: ({ verdict }) => verdict ?? null },
    { header: "Count", cell: ({ count }) => count ?? null },
    { header: "Of", cell: ({ of }) => of ?? null },
    { header: "Share", cell: ({ chance, count = 0, of }) => chance ?? (of ? count / of : null) },
    { header: "Interval low", cell: ({ interval }) => interval?.[0] ?? null },
    { header: "Interval high", cell: ({ interval }) => interval?.[1] ?? null },
    { header: "Limits", cell: () => figures.limits.join(" ") },
    { header: "Property set", cell: () => cohort.properties.name },
    { header: "Property set version", cell: () => cohort.properties.version },
    { header: "Importer version", cell: () => figures.importer },
  ];
  return toCsv(columns, [
    ...STATUSES.map((outcome) => ({ name: "Outcome", outcome, ...figures.outcome_rates[outcome] })),
    ...figures.pass_k.map((chance, index) => ({ name: `pass^${index + 1}`, chance })),
    ...figures.properties.flatMap((property) => figuresOfProperty(property, figures.traces)),
  ]);
}
