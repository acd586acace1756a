import type { Column } from "@/components/exports/to-csv";
import type { FigureCase } from "@/lib/contracts/overview";
import type { QueueItem } from "@/lib/contracts/queue";

export const CASE_COLUMNS: Column<QueueItem>[] = [
  ...(["id", "summary", "operation", "target", "actor", "risk", "status", "note"] as const).map((field) => ({
    header: field,
    cell: (item: QueueItem) => item[field],
  })),
  { header: "proposed_at", cell: ({ created_at }) => new Date(created_at) },
];

export const FIGURE_COLUMNS: Column<FigureCase>[] = [
  ...CASE_COLUMNS,
  { header: "status_since", cell: ({ status_at }) => new Date(status_at) },
  { header: "authority", cell: ({ authority }) => authority },
  { header: "review_rules", cell: ({ review_rules }) => review_rules.join(" ") },
  { header: "decision", cell: ({ decision }) => decision },
  {
    header: "seconds_to_decision",
    cell: ({ created_at, decided_at, decision }) =>
      decided_at && decision !== "undecided"
        ? (Date.parse(decided_at) - Date.parse(created_at)) / 1000
        : null,
  },
  { header: "settled_by", cell: ({ settled_by }) => settled_by },
];
