import { type ReactNode, useState } from "react";
import { fieldError } from "@/components/api/api-error";
import { useApiMutation } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { usePulse } from "@/components/shell/use-pulse";
import { TextAreaField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import { FormDialog } from "../form-dialog";
import { WouldStart } from "./would-start";

export function HaltDialog({ halted, onClose }: { halted: boolean; onClose: () => void }): ReactNode {
  const { account } = useConsole();
  const pulse = usePulse();
  const set = useApiMutation("PUT /halt");
  const [reason, setReason] = useState("");

  function onSuccess(): void {
    void pulse.refetch();
    onClose();
  }
  return (
    <FormDialog
      danger={halted}
      title={<Text>{`${halted ? "Halt" : "Resume"} ${account.name}?`}</Text>}
      verb={halted ? "Halt" : "Resume"}
      request={set}
      fields={["reason"]}
      onSubmit={() => set.mutate({ account: account.id, body: { halted, reason } }, { onSuccess })}
      onClose={onClose}
    >
      {!halted && pulse.data?.halt.reason && (
        <Notice tone="unknown">
          <Text>{`Why it is halted: ${pulse.data.halt.reason}`}</Text>
        </Notice>
      )}
      <p>
        {halted
          ? "No action can start until someone resumes. Those that have started are not stopped."
          : "Every action that is authorized can start at once."}
      </p>
      {!halted && <WouldStart />}
      <TextAreaField
        required
        label="Reason"
        hint="Everyone in the account can read it."
        value={reason}
        onChange={(event) => setReason(event.target.value)}
        error={fieldError(set.error, "reason")}
      />
    </FormDialog>
  );
}
