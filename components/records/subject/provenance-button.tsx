import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "@/components/api/api";
import { saveFile } from "@/components/exports/save-file";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { toast } from "@/components/ui/toast";
import { useViewpoint } from "../viewpoint";

export function ProvenanceButton({ subject }: { subject: string }): ReactNode {
  const { account } = useConsole();
  const { viewer } = useViewpoint();
  const [busy, setBusy] = useState(false);

  async function download(): Promise<void> {
    setBusy(true);
    const read = await api("GET /provenance", { account: account.id, query: { subject, viewer } });
    setBusy(false);
    if (!read.ok) {
      toast(`Nothing was exported. ${read.refusal.detail}`, "fail");
      return;
    }
    const name = `${subject.replace(":", "-")}.prov.json`;
    saveFile({ name, text: JSON.stringify(read.value, null, 2) }, "application/json");
  }

  return (
    <Button
      busy={busy}
      title="The whole history in this view, as PROV-JSON, whatever dates and contract are chosen"
      onClick={() => void download()}
    >
      {!busy && <Download />}
      Export the history
    </Button>
  );
}
