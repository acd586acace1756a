import type { Column } from "@/components/exports/to-csv";
import type { CohortMember } from "@/lib/contracts/cohort";

/** A verdict and a reason for each of these properties. */
export function memberColumns(properties: readonly string[]): Column<CohortMember>[] {
  return [
    { header: "Number", cell: ({ number }) => number },
    { header: "Trace", cell: ({ name }) => name },
    { header: "Task", cell: ({ task }) => task },
    { header: "Outcome", cell: ({ outcome }) => outcome },
    ...properties.flatMap((id): Column<CohortMember>[] => {
      const objectionOf = ({ objections }: CohortMember): CohortMember["objections"][number] | undefined =>
        objections.find(({ property }) => property === id);
      return [
        { header: `Verdict of ${id}`, cell: (member) => objectionOf(member)?.status ?? "pass" },
        { header: `Reason of ${id}`, cell: (member) => objectionOf(member)?.reason ?? null },
      ];
    }),
  ];
}
