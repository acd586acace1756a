import type { ReactNode } from "react";
import { api } from "@/components/api/api";
import { ExportButton } from "@/components/exports/export-button";
import type { Column } from "@/components/exports/to-csv";
import { useConsole } from "@/components/shell/use-console";
import type { DeskItem } from "@/lib/contracts/desk";
import type { Filters } from "./filters";

const COLUMNS: Column<DeskItem>[] = [
  { header: "Kind", cell: (item) => item.incident_kind ?? item.kind },
  { header: "ID", cell: (item) => item.id },
  { header: "Action", cell: (item) => item.action_id },
  { header: "What", cell: (item) => item.title },
  { header: "Detail", cell: (item) => item.detail },
  { header: "Since", cell: (item) => new Date(item.since) },
  { header: "Assignee", cell: (item) => item.assignee?.name ?? null },
  { header: "Notes", cell: (item) => item.notes },
  { header: "Last note", cell: (item) => item.last_note?.text ?? null },
];

export function DeskExport(filters: Filters): ReactNode {
  const account = useConsole().account.id;
  return (
    <ExportButton
      name={`desk-${account}`}
      columns={COLUMNS}
      readPage={(page) => api("GET /desk", { account, query: { ...filters, ...page } })}
    />
  );
}
