import { type ReactNode, useState } from "react";
import { useApiMutation } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { TextAreaField } from "@/components/ui/field";
import { RefusalNotice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import { toast } from "@/components/ui/toast";
import type { Change, ChangeRequest, DecideChange, DecidedChange } from "@/lib/contracts/change-request";
import { FormDialog } from "../form-dialog";
import { LinkToSend } from "../people/link-to-send";
import { ChangeDetails } from "./change-details";
import { ChangeStanding, titleOf } from "./change-words";

const SAID: Partial<Record<ChangeRequest["state"], string>> = {
  approved: "The change is made.",
  pending: "Approved. It still needs another admin.",
  rejected: "The change is rejected.",
};

const emailIn = (change: Change): string =>
  "person" in change ? change.person.email : "email" in change ? change.email : "";

export function ChangeDialog({
  request,
  onClose,
}: {
  request: ChangeRequest;
  onClose: () => void;
}): ReactNode {
  const { account, can, me } = useConsole();
  const decide = useApiMutation("POST /change-requests/{id}/decisions");
  const [reason, setReason] = useState<string | null>(null);
  const { id, change, state, approved_by } = request;
  const title = <Text>{titleOf(change)}</Text>;
  const open = state === "pending" && can("account.manage");
  const mine = approved_by.some((party) => party.id === me.id);

  function onSuccess(decided: DecidedChange): void {
    if (decided.link) return;
    toast(SAID[decided.state] ?? "");
    onClose();
  }
  const send = (body: DecideChange): void =>
    decide.mutate({ account: account.id, params: { id }, body }, { onSuccess });

  const link = decide.data?.link;
  if (link || reason !== null)
    return (
      <FormDialog
        danger
        title={title}
        verb={mine ? "Withdraw" : "Reject"}
        request={decide}
        outcome={link && <LinkToSend link={link} email={emailIn(change)} />}
        onSubmit={() => send({ decision: "reject", reason: reason ?? "" })}
        onClose={onClose}
      >
        <TextAreaField
          required
          label="Reason"
          value={reason ?? ""}
          onChange={(event) => setReason(event.target.value)}
        />
      </FormDialog>
    );

  const footer = (
    <>
      <Button disabled={decide.isPending} onClick={onClose}>
        Close
      </Button>
      {open && (
        <Button disabled={decide.isPending} onClick={() => setReason("")}>
          {mine ? "Withdraw…" : "Reject…"}
        </Button>
      )}
      {open && !mine && (
        <Button variant="primary" busy={decide.isPending} onClick={() => send({ decision: "approve" })}>
          Approve
        </Button>
      )}
    </>
  );
  return (
    <Dialog
      wide={change.kind === "config"}
      title={title}
      footer={footer}
      onClose={() => decide.isPending || onClose()}
    >
      <RefusalNotice refusal={decide.error} />
      <p className="flex flex-wrap items-center gap-1 text-soft">
        <ChangeStanding request={request} />
      </p>
      <ChangeDetails change={change} deciding={open} />
    </Dialog>
  );
}
