import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Text } from "@/components/ui/text";
import { toast } from "@/components/ui/toast";
import { formatNumber } from "@/components/ui/wording";
import { refuse } from "@/lib/contracts/result";
import { counted } from "@/lib/domain/text/phrases";
import { EXPORT_ROWS, exportList, type ListExport } from "./export-list";
import { saveFile } from "./save-file";

/** Saves a paged list as CSV. If that fails or is cut off, it says so until the next try. */
export function ExportButton<Item>(list: ListExport<Item>): ReactNode {
  const [busy, setBusy] = useState(false);
  const [trouble, setTrouble] = useState<string>();

  async function run(): Promise<void> {
    setBusy(true);
    setTrouble(undefined);
    const file = await exportList(list).catch(() => refuse("unavailable", "Reload the page and try again."));
    setBusy(false);
    if (!file.ok) {
      setTrouble(`Nothing was exported. ${file.refusal.detail}`);
      return;
    }
    saveFile(file.value, "text/csv");
    const rows = counted(file.value.rows, "row");
    if (file.value.complete) toast(`Exported ${rows}`);
    else setTrouble(`Only the first ${rows} were exported. Narrow the list for the rest.`);
  }

  return (
    <div className="flex flex-wrap items-center justify-end gap-x-3 gap-y-1">
      {trouble && (
        <p role="alert" className="text-sm text-fail">
          <Text>{trouble}</Text>
        </p>
      )}
      <Button busy={busy} title={`At most ${formatNumber(EXPORT_ROWS)} rows`} onClick={() => void run()}>
        {!busy && <Download />}
        Export CSV
      </Button>
    </div>
  );
}
