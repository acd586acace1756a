import { FileUp, Upload } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { Text } from "@/components/ui/text";
import type { Dataset } from "@/lib/contracts/dataset";
import { UploadDialog } from "./upload-dialog";
import { useFileDrop } from "./use-file-drop";

/** Uploads a file that is picked with it, or dropped anywhere on its page. */
export function UploadButton({ into }: { into?: Dataset }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File | null>(null);
  const [attempt, setAttempt] = useState(0);
  const dragging = useFileDrop(file ? undefined : setFile);
  return (
    <>
      <Button variant={into ? "secondary" : "primary"} onClick={() => picker.current?.click()}>
        <Upload /> {into ? "Upload a new version" : "Upload a file"}
      </Button>
      <input
        hidden
        ref={picker}
        type="file"
        aria-label="File to upload"
        onChange={({ target }) => {
          setFile(target.files?.[0] ?? null);
          // Or the same file, once mended, could not be picked again.
          target.value = "";
        }}
      />
      {dragging && (
        <div className="pointer-events-none fixed inset-3 z-30 grid place-content-center justify-items-center gap-2 rounded-xl border-2 border-dashed border-accent bg-accent-wash/95 p-6 text-lg font-semibold text-accent">
          <FileUp className="size-8" />
          <Text>{into ? `Drop a new version of ${into.name}` : "Drop the file to see how it reads"}</Text>
        </div>
      )}
      {file && (
        <UploadDialog
          key={attempt}
          {...{ file, into }}
          onRetry={() => setAttempt(attempt + 1)}
          onClose={() => setFile(null)}
        />
      )}
    </>
  );
}
