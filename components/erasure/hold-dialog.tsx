import { type ReactNode, useState } from "react";
import { fieldError } from "@/components/api/api-error";
import { useApiMutation } from "@/components/api/use-api";
import { FormDialog } from "@/components/settings/form-dialog";
import { useConsole } from "@/components/shell/use-console";
import { TextField } from "@/components/ui/field";
import { Text } from "@/components/ui/text";
import type { ErasureSubject } from "@/lib/contracts/erasure";
import { shortenMiddle } from "@/lib/domain/text/phrases";

export function HoldDialog({
  subject,
  onClose,
}: {
  subject: ErasureSubject;
  onClose: () => void;
}): ReactNode {
  const account = useConsole().account.id;
  const place = useApiMutation("POST /holds");
  const [reason, setReason] = useState("");
  return (
    <FormDialog
      title={<Text>{`Hold the ${subject.kind} ${shortenMiddle(subject.id, 80)}`}</Text>}
      verb="Place the hold"
      request={place}
      fields={["reason"]}
      onSubmit={() => place.mutate({ account, body: { subject, reason } }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>Until the hold is released, neither retention nor an admin can erase it.</p>
      <TextField
        label="Reason"
        error={fieldError(place.error, "reason")}
        required
        value={reason}
        onChange={({ target }) => setReason(target.value)}
      />
    </FormDialog>
  );
}
