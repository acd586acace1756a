import { type ReactNode, useState } from "react";
import { fieldError } from "@/components/api/api-error";
import { useApiMutation } from "@/components/api/use-api";
import { FormDialog } from "@/components/settings/form-dialog";
import { useConsole } from "@/components/shell/use-console";
import { TextField } from "@/components/ui/field";
import { ERASURE_LIMITS } from "@/lib/contracts/erasure-limits";
import { PlanView } from "./plan-view";
import { TypedConfirmation } from "./typed-confirmation";

const { minRetentionDays, maxRetentionDays } = ERASURE_LIMITS;

/** Two steps: the period is saved only once its preview has been shown. */
export function RetentionDialog({ days, onClose }: { days: number | null; onClose: () => void }): ReactNode {
  const account = useConsole().account.id;
  const [typed, setTyped] = useState(String(days ?? 365));
  const preview = useApiMutation("POST /retention/preview");
  const save = useApiMutation("PUT /retention");
  const request = { account, body: { days: Number(typed) } };
  return (
    <FormDialog
      title="Retention period"
      verb={preview.data ? "Set the period" : "Preview"}
      danger={preview.isSuccess}
      request={preview.data ? save : preview}
      fields={["days"]}
      onSubmit={() => (preview.data ? save.mutate(request, { onSuccess: onClose }) : preview.mutate(request))}
      onClose={onClose}
    >
      <TextField
        label="Days to keep"
        hint={`At least ${minRetentionDays}. Records, and each dataset’s present file, are always kept.`}
        error={fieldError(preview.error, "days")}
        type="number"
        required
        min={minRetentionDays}
        max={maxRetentionDays}
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          preview.reset();
        }}
      />
      {preview.data && (
        <>
          <p>The first pass comes in an hour, and another each day. If it came now:</p>
          <PlanView preview={preview.data} />
          <TypedConfirmation />
        </>
      )}
    </FormDialog>
  );
}

export function SwitchOffDialog({ onClose }: { onClose: () => void }): ReactNode {
  const account = useConsole().account.id;
  const save = useApiMutation("PUT /retention");
  return (
    <FormDialog
      title="Switch retention off?"
      verb="Switch off"
      request={save}
      onSubmit={() => save.mutate({ account, body: { days: null } }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>A pass that is under way stops. What has been erased does not come back.</p>
    </FormDialog>
  );
}
