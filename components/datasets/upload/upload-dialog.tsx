import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { RefusalNotice } from "@/components/ui/notice";
import type { Dataset } from "@/lib/contracts/dataset";
import { formatBytes } from "../describe-file";
import { Reading } from "../preview/file-preview";
import { PublishSteps } from "./publish-steps";
import { useUpload } from "./use-upload";

function Progress({ sentBytes, bytes }: { sentBytes: number; bytes: number }): ReactNode {
  const percent = bytes === 0 ? 100 : Math.floor((100 * sentBytes) / bytes);
  return (
    <>
      <div
        role="progressbar"
        aria-label="Upload"
        aria-valuenow={percent}
        className="h-2 rounded-full bg-line"
      >
        <div
          className="h-full rounded-full bg-accent-fill motion-safe:transition-[width]"
          style={{ width: `${percent}%` }}
        />
      </div>
      {percent < 100 ? (
        <p className="text-soft tabular-nums">
          Sent {formatBytes(sentBytes)} of {formatBytes(bytes)}
        </p>
      ) : (
        <Reading>Reading the file…</Reading>
      )}
      <p className="text-sm text-faint">
        Nothing changes until you have seen how it reads, and published it.
      </p>
    </>
  );
}

interface UploadDialogProps {
  file: File;
  /** The dataset of which it is to be a new version. */
  into: Dataset | undefined;
  onRetry: () => void;
  onClose: () => void;
}

export function UploadDialog({ file, into, onRetry, onClose }: UploadDialogProps): ReactNode {
  const upload = useUpload(file);
  switch (upload.step) {
    case "sending":
      return (
        // With `onSubmit`, a stray click outside does not cancel it.
        <Dialog
          title={`Uploading ${file.name}`}
          onSubmit={() => undefined}
          onClose={onClose}
          footer={<Button onClick={onClose}>Cancel</Button>}
        >
          <Progress sentBytes={upload.sentBytes} bytes={file.size} />
        </Dialog>
      );
    case "refused":
      return (
        <Dialog
          title={`Could not upload ${file.name}`}
          onClose={onClose}
          footer={
            <>
              <Button onClick={onClose}>Cancel</Button>
              {upload.refusal.code === "unavailable" && <Button onClick={onRetry}>Try again</Button>}
            </>
          }
        >
          <RefusalNotice refusal={upload.refusal} />
        </Dialog>
      );
    case "stored":
      return <PublishSteps filename={file.name} stored={upload.stored} into={into} onClose={onClose} />;
  }
}
