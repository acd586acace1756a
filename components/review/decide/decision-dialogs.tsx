import { type ReactNode, useState } from "react";
import { useApiMutation } from "@/components/api/use-api";
import { sendApproval } from "@/components/passkeys/send-confirmed";
import { usePasskeyDemand } from "@/components/passkeys/use-passkey-demand";
import { usePasskeyMutation } from "@/components/passkeys/use-passkey-mutation";
import { useConsole } from "@/components/shell/use-console";
import { Dialog } from "@/components/ui/dialog";
import { FoldedText } from "@/components/ui/folded-text";
import { Notice, RefusalNotice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import { toast } from "@/components/ui/toast";
import type { Bundle } from "@/lib/contracts/bundle";
import type { Refusal } from "@/lib/contracts/result";
import { HiddenWarning } from "../bundle/hidden-warning";
import { UnsettledWarning } from "../bundle/related-actions";
import { useRelated } from "../bundle/use-related";
import { ValueView } from "../payload/value-view";
import { RiskTag } from "../status-tag";
import { BindingSentence, type Expiry } from "./binding-sentence";
import { ConfirmButtons } from "./confirm-buttons";
import { isReason, ReasonField } from "./reason-field";
import { describeApproval, describeStanding, mayApprove, otherObstacles } from "./standing";

const PAYLOAD_BUDGET = 60;

export interface DecisionDialogProps {
  bundle: Bundle;
  /** The binding of what the person has read. */
  binding: string;
  /** Shown, with the decision locked, while the action differs from what they have read. */
  change: ReactNode;
  onDone: (bundle: Bundle) => void;
  onClose: () => void;
}

interface SubjectProps extends Pick<DecisionDialogProps, "bundle" | "change"> {
  /** Events have overtaken the dialog, as when a colleague decided first. */
  overtaken: boolean;
  refusal: Refusal | null;
}

export function Subject({ bundle, change, overtaken, refusal }: SubjectProps): ReactNode {
  return (
    <>
      <p className="flex items-start justify-between gap-2 rounded-md bg-well px-3 py-2 font-semibold">
        <span className="min-w-0">
          <FoldedText room={200}>{bundle.summary}</FoldedText>
        </span>
        <RiskTag risk={bundle.risk} />
      </p>
      {change}
      {overtaken && (
        <Notice tone="accent" role="alert">
          <Text>{describeStanding(bundle)}</Text>
        </Notice>
      )}
      {!change && !overtaken && refusal?.code !== "stale-binding" && <RefusalNotice refusal={refusal} />}
    </>
  );
}

export function ApproveDialog({
  bundle,
  binding,
  change,
  expiry,
  onDone,
  onClose,
}: DecisionDialogProps & { expiry: Expiry }): ReactNode {
  const { me } = useConsole();
  const decide = usePasskeyMutation(() => sendApproval(bundle, { binding, expires_in: expiry.value }));
  const passkey = usePasskeyDemand(bundle.approval.passkey, decide.isPending);
  const related = useRelated(bundle);
  const overtaken = !mayApprove(bundle) && !decide.isPending;

  function onSuccess(decided: Bundle): void {
    toast(describeApproval(decided, me.id));
    onDone(decided);
  }

  return (
    <Dialog
      title="Approve this action?"
      // A busy button loses the focus, and the keyboard must be able to try again after a cancelled prompt.
      step={decide.status}
      onClose={onClose}
      onSubmit={() => decide.mutate(undefined, { onSuccess })}
      footer={
        <ConfirmButtons
          onCancel={onClose}
          busy={decide.isPending}
          disabled={overtaken || Boolean(change) || passkey.blocked}
        >
          {bundle.approval.passkey ? "Approve with passkey" : "Approve"}
        </ConfirmButtons>
      }
    >
      <Subject bundle={bundle} change={change} overtaken={overtaken} refusal={decide.error} />
      {!overtaken && passkey.notice}
      <HiddenWarning bundle={bundle} />
      <UnsettledWarning related={related.data?.items ?? []} />
      {!overtaken &&
        otherObstacles(bundle).map(({ id, status, reason }) => (
          <Notice key={id} tone={status}>
            <Text>{`${reason} An approval alone will not let it start.`}</Text>
          </Notice>
        ))}
      {!overtaken && <BindingSentence bundle={bundle} expiry={expiry} />}
      {!overtaken && !change && (
        <div role="group" aria-label="Payload" className="border-t pt-3">
          <ValueView
            value={bundle.proposed_action.payload}
            masked={bundle.proposed_action.masked}
            budget={PAYLOAD_BUDGET}
          />
        </div>
      )}
    </Dialog>
  );
}

export function RejectDialog({ bundle, binding, change, onDone, onClose }: DecisionDialogProps): ReactNode {
  const decide = useApiMutation("POST /actions/{id}/decisions");
  const [reason, setReason] = useState("");
  const [statusAtFirst] = useState(bundle.status);
  const barred = !bundle.viewer?.reject.allowed || Boolean(change) || !isReason(reason);

  function onSuccess(decided: Bundle): void {
    toast(`Rejected: ${decided.summary}`);
    onDone(decided);
  }

  return (
    <Dialog
      title="Reject this action?"
      onClose={onClose}
      onSubmit={() =>
        decide.mutate(
          { params: { id: bundle.id }, body: { decision: "reject", binding, reason } },
          { onSuccess },
        )
      }
      footer={
        <ConfirmButtons variant="danger" onCancel={onClose} busy={decide.isPending} disabled={barred}>
          Reject
        </ConfirmButtons>
      }
    >
      <Subject
        bundle={bundle}
        change={change}
        overtaken={bundle.status !== statusAtFirst && !decide.isPending}
        refusal={decide.error}
      />
      <ReasonField rejection value={reason} onChange={setReason} />
    </Dialog>
  );
}

export function RevokeDialog({
  bundle,
  onDone,
  onClose,
}: Pick<DecisionDialogProps, "bundle" | "onDone" | "onClose">): ReactNode {
  const revoke = useApiMutation("POST /actions/{id}/revocations");
  const [reason, setReason] = useState("");
  const overtaken = !bundle.viewer?.revoke.allowed && !revoke.isPending;

  function onSuccess(revoked: Bundle): void {
    toast(`Revoked: ${revoked.summary}`);
    onDone(revoked);
  }

  return (
    <Dialog
      title="Revoke this action?"
      onClose={onClose}
      onSubmit={() => revoke.mutate({ params: { id: bundle.id }, body: { reason } }, { onSuccess })}
      footer={
        <ConfirmButtons
          variant="danger"
          onCancel={onClose}
          busy={revoke.isPending}
          disabled={overtaken || !isReason(reason)}
        >
          Revoke
        </ConfirmButtons>
      }
    >
      <Subject bundle={bundle} change={null} overtaken={overtaken} refusal={revoke.error} />
      <p className="text-soft">
        Its approvals become void. It cannot start until a person approves it again, whatever the rules allow.
      </p>
      <ReasonField value={reason} onChange={setReason} />
    </Dialog>
  );
}
