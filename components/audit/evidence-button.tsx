import { FileCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "@/components/api/api";
import { saveFile } from "@/components/exports/save-file";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { toast } from "@/components/ui/toast";
import type { CaseKind } from "@/lib/contracts/evidence-file";

const SOURCES = {
  action: { route: "GET /actions/{id}/evidence", needs: "action.read" },
  report: { route: "GET /reports/{id}/evidence", needs: "report.inspect" },
  statement: { route: "GET /statements/{id}/evidence", needs: "statement.inspect" },
} as const;

interface EvidenceButtonProps {
  kind: CaseKind;
  id: string;
  variant?: "ghost";
}

/** Saves a case's history with its proofs. It shows only to those who may have the file. */
export function EvidenceButton({ kind, id, variant }: EvidenceButtonProps): ReactNode {
  const { route, needs } = SOURCES[kind];
  const [busy, setBusy] = useState(false);
  if (!useConsole().can(needs)) return null;

  async function save(): Promise<void> {
    setBusy(true);
    const file = await api(route, { params: { id } });
    setBusy(false);
    if (!file.ok) toast(`No evidence file was saved. ${file.refusal.detail}`, "fail");
    else
      saveFile({ name: `${id}-evidence.json`, text: `${JSON.stringify(file.value)}\n` }, "application/json");
  }
  return (
    <Button
      size="sm"
      variant={variant}
      busy={busy}
      title="Its history with proofs, which obligo verify checks with no server"
      onClick={() => void save()}
    >
      {!busy && <FileCheck />} Evidence file
    </Button>
  );
}
