import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { RefusalNotice } from "@/components/ui/notice";
import type { Dataset } from "@/lib/contracts/dataset";
import { PublishSteps } from "./publish-steps";
import { UploadProgress } from "./upload-progress";
import { useUpload } from "./use-upload";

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
          <UploadProgress sentBytes={upload.sentBytes} bytes={file.size} />
          <p className="text-sm text-faint">
            Nothing changes until you have seen how it reads, and published it.
          </p>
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
