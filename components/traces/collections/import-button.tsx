import { type ReactNode, useState } from "react";
import { useConsole } from "@/components/shell/use-console";
import { FileButton } from "@/components/ui/file-button";
import { toast } from "@/components/ui/toast";
import { counted } from "@/lib/domain/text/phrases";
import { ImportDialog } from "./import-dialog";

/** Each gets a row in the dialog. */
const FILES_AT_ONCE = 1000;

export function ImportButton({ into, primary }: { into?: string; primary?: boolean }): ReactNode {
  const { can } = useConsole();
  const [files, setFiles] = useState<[File, ...File[]] | null>(null);
  if (!can("trace.add")) return null;

  function take(...picked: [File, ...File[]]): void {
    if (picked.length <= FILES_AT_ONCE) setFiles(picked);
    else toast(`Choose at most ${counted(FILES_AT_ONCE, "file")} at once, or use obligo import.`, "fail");
  }

  return (
    <>
      <FileButton
        multiple
        variant={primary ? "primary" : "secondary"}
        invitation={
          into ? `Drop files of traces to add them to ${into}` : "Drop files of traces to import them"
        }
        onFile={files ? undefined : take}
      >
        Import files
      </FileButton>
      {files && <ImportDialog {...{ files, into }} onClose={() => setFiles(null)} />}
    </>
  );
}
