import type { ReactNode } from "react";
import { useApiMutation } from "@/components/api/use-api";
import { FormDialog } from "@/components/settings/form-dialog";
import { useConsole } from "@/components/shell/use-console";
import { exactTime } from "@/components/ui/time";
import { toast } from "@/components/ui/toast";
import type { Dataset, DatasetVersion } from "@/lib/contracts/dataset";
import { StaleWarning } from "./coverage-fields";

interface RestoreDialogProps {
  dataset: Dataset;
  version: DatasetVersion;
  onClose: () => void;
}

/** Publishes an earlier file again, with all that was declared of it then. */
export function RestoreDialog({ dataset, version, onClose }: RestoreDialogProps): ReactNode {
  const { account } = useConsole();
  const publish = useApiMutation("PUT /datasets/{name}");
  const { seq, file, coverage, observed_at } = version;

  function submit(): void {
    const { status, seen, expected } = coverage;
    const declared = { status, seen: seen ?? undefined, expected: expected ?? undefined };
    const body = { digest: file?.digest, coverage: declared, observed_at };
    const onSuccess = (): void => {
      toast(`Restored version ${seq} of ${dataset.name}.`);
      onClose();
    };
    publish.mutate({ account: account.id, params: { name: dataset.name }, body }, { onSuccess });
  }
  return (
    <FormDialog
      title={`Restore version ${seq} of ${dataset.name}`}
      verb="Restore"
      request={publish}
      fields={[]}
      onSubmit={submit}
      onClose={onClose}
    >
      <StaleWarning dataset={dataset}>
        {`Its file becomes the current one again, as ${coverage.status} and taken ${exactTime(observed_at)}.`}
      </StaleWarning>
    </FormDialog>
  );
}
