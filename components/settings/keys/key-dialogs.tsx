import type { ReactNode } from "react";
import { useApiMutation } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { Notice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import type { Key } from "@/lib/contracts/account";
import { FormDialog } from "../form-dialog";
import { ShownOnce } from "./shown-once";

interface KeyDialogProps {
  subject: Key;
  onClose: () => void;
}

export function RotateKeyDialog({ subject, onClose }: KeyDialogProps): ReactNode {
  const account = useConsole().account.id;
  const create = useApiMutation("POST /keys");
  const { name, kind, hint, acts_for: actsFor } = subject;
  const outcome = create.data && (
    <>
      <ShownOnce made={create.data} />
      <Notice tone="unknown">
        The old key, ending in <code>{hint}</code>, still works. Revoke it once the new one is in use.
      </Notice>
    </>
  );
  return (
    <FormDialog
      title={`Rotate ${name}`}
      verb="Create new key"
      request={create}
      outcome={outcome}
      onSubmit={() => create.mutate({ account, body: { name, kind, acts_for: actsFor?.id } })}
      onClose={onClose}
    >
      <p>
        This makes a second key with the same identity. Both work until you revoke the old one, so nothing
        that is under way is interrupted.
      </p>
    </FormDialog>
  );
}

export function RevokeKeyDialog({ subject, last, onClose }: KeyDialogProps & { last: boolean }): ReactNode {
  const revoke = useApiMutation("DELETE /keys/{id}");
  const { id, name, hint } = subject;

  function onSuccess(): void {
    toast(`Revoked the key of ${name} ending in ${hint}.`);
    onClose();
  }
  return (
    <FormDialog
      danger
      title={`Revoke this key of ${name}?`}
      verb="Revoke"
      request={revoke}
      onSubmit={() => revoke.mutate({ params: { id } }, { onSuccess })}
      onClose={onClose}
    >
      <p>
        The key ending in <code>{hint}</code> stops working at once, for good.
      </p>
      {last && (
        <Notice tone="unknown">
          It is the only live key of {name}, which can then do nothing until it has a new one.
        </Notice>
      )}
    </FormDialog>
  );
}
