import { useMutation } from "@tanstack/react-query";
import { ClipboardPaste } from "lucide-react";
import { type ReactNode, useState } from "react";
import { valueOrThrow } from "@/components/api/api-error";
import { filenameOf, uploadFile } from "@/components/api/upload-file";
import { useRefresh } from "@/components/api/use-api";
import { formatBytes } from "@/components/datasets/describe-file";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { FileButton } from "@/components/ui/file-button";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import type { Material } from "@/lib/contracts/material";
import { refuse, type Result } from "@/lib/contracts/result";
import { STATEMENT_LIMITS } from "@/lib/contracts/statement-limits";
import { PasteDialog } from "./paste-dialog";

async function addFile(account: string, file: File): Promise<Result<Material>> {
  if (file.size <= STATEMENT_LIMITS.materialBytes)
    return uploadFile("POST /materials/files", { account, query: { filename: filenameOf(file) }, file });
  return refuse(
    "too-large",
    `It is over the limit of ${formatBytes(STATEMENT_LIMITS.materialBytes)}. Save the email without its attachments.`,
  );
}

/** The two ways to add a material: a file, picked or dropped, and pasted text. */
export function AddMaterial({ onAdded }: { onAdded: (id: string) => void }): ReactNode {
  const { account } = useConsole();
  const [pasting, setPasting] = useState(false);
  const upload = useMutation({
    mutationFn: async (file: File) => valueOrThrow(await addFile(account.id, file)),
    onSettled: useRefresh(),
  });
  const add = (file: File): void => upload.mutate(file, { onSuccess: ({ id }) => onAdded(id) });

  return (
    <div className="space-y-2">
      <div className="flex flex-wrap items-center gap-2">
        <FileButton
          accept=".eml,.txt"
          invitation="Drop an email or a text file to keep it"
          busy={upload.isPending}
          onFile={upload.isPending || pasting ? undefined : add}
        >
          Add a file
        </FileButton>
        <Button onClick={() => setPasting(true)}>
          <ClipboardPaste /> Paste text
        </Button>
        <span className="text-sm text-faint max-md:hidden">or drop an .eml or .txt file on this page</span>
      </div>
      {upload.error && (
        <Notice tone="fail" role="alert">
          Could not add <Text>{filenameOf(upload.variables)}</Text>. <Text>{upload.error.detail}</Text>
        </Notice>
      )}
      {pasting && <PasteDialog onAdded={onAdded} onClose={() => setPasting(false)} />}
    </div>
  );
}
