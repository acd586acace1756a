import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { fieldError } from "@/components/api/api-error";
import { useApiMutation } from "@/components/api/use-api";
import { FormDialog } from "@/components/settings/form-dialog";
import { useConsole } from "@/components/shell/use-console";
import { TextField } from "@/components/ui/field";
import { Text } from "@/components/ui/text";
import type { Erasure, ErasurePreview, ErasureSubject } from "@/lib/contracts/erasure";
import { shortenMiddle } from "@/lib/domain/text/phrases";
import { describeCounts } from "./erasure-words";
import { PlanView, RefusedItems } from "./plan-view";
import { TypedConfirmation } from "./typed-confirmation";

interface EraseDialogProps {
  subject: ErasureSubject;
  preview: ErasurePreview;
  onClose: (erased: boolean) => void;
}

function Outcome({ erasure: { status, erased, refused } }: { erasure: Erasure }): ReactNode {
  return (
    <>
      <p>
        Erased {describeCounts(erased)}
        {status === "done" ? "." : " so far. The rest goes on in the background."} Backups that were made
        before now still hold the content.
      </p>
      <RefusedItems refused={refused} />
    </>
  );
}

export function EraseDialog({ subject, preview, onClose }: EraseDialogProps): ReactNode {
  const account = useConsole().account.id;
  const erase = useApiMutation("POST /erasures");
  const [reason, setReason] = useState("");
  const client = useQueryClient();
  // Otherwise going back would show what was erased, from the cache.
  const forget = (): void => client.removeQueries({ type: "inactive" });
  const { total } = preview;
  const named = `${subject.kind} ${shortenMiddle(subject.id, 80)}`;
  return (
    <FormDialog
      title={<Text>{total === 0 ? `The ${named} cannot be erased yet` : `Erase the ${named}`}</Text>}
      verb="Erase"
      danger
      request={erase}
      fields={["reason"]}
      outcome={
        total === 0 ? (
          <RefusedItems refused={preview.refused} />
        ) : (
          erase.data && <Outcome erasure={erase.data} />
        )
      }
      onSubmit={() => erase.mutate({ account, body: { subject, reason, total } }, { onSuccess: forget })}
      onClose={() => onClose(erase.isSuccess)}
    >
      <PlanView preview={preview} />
      <TextField
        label="Reason"
        hint="It is kept for good. Give a ticket’s number, not a name."
        error={fieldError(erase.error, "reason")}
        required
        autoComplete="off"
        value={reason}
        onChange={({ target }) => setReason(target.value)}
      />
      <TypedConfirmation />
    </FormDialog>
  );
}
