import { type ReactNode, useState } from "react";
import { nameOf } from "@/components/obligations/obligation-name";
import { sendWaiver } from "@/components/passkeys/send-confirmed";
import { usePasskeyDemand } from "@/components/passkeys/use-passkey-demand";
import { usePasskeyMutation } from "@/components/passkeys/use-passkey-mutation";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { FoldedText } from "@/components/ui/folded-text";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import { toast } from "@/components/ui/toast";
import type { Bundle } from "@/lib/contracts/bundle";
import type { Obligation } from "@/lib/contracts/obligation";
import { ConfirmButtons } from "./confirm-buttons";
import { Subject } from "./decision-dialogs";
import { isReason, ReasonField } from "./reason-field";
import { isUnstarted } from "./standing";

interface WaiverProps {
  bundle: Bundle;
  obligation: Obligation;
}

export function isWaivable({ waivable, waived }: Obligation): boolean {
  return waivable && waived === null;
}

/** Whether this waiver is all that stands between the agent and the start. */
function releases({ obligations, approval }: Bundle, id: string): boolean {
  const blockers = obligations.find((each) => each.id === "start")?.blocked_by ?? [];
  return blockers.every((each) => each === id || (each === "approval" && approval.suspended));
}

/** `obligation` is as the person saw it. The waiver carries that, so it cannot cover what came later. */
export function WaiveDialog({
  bundle,
  obligation,
  onClose,
}: WaiverProps & { onClose: () => void }): ReactNode {
  const [reason, setReason] = useState("");
  const [binding] = useState(bundle.binding);
  const { id, status, evidence_version } = obligation;
  const waive = usePasskeyMutation(() =>
    sendWaiver(bundle, { binding, obligation: id, reason, seen: { status, evidence_version } }),
  );
  const passkey = usePasskeyDemand(bundle.approval.passkey, waive.isPending);
  const current = bundle.obligations.find((each) => each.id === id);
  const same =
    bundle.binding === binding && current?.status === status && current.evidence_version === evidence_version;
  const stale = !waive.isPending && !(same && isWaivable(current));
  const change = stale && (
    <Notice tone="unknown" role="alert">
      This changed while you had it open. Close this and look again.
    </Notice>
  );

  function onSuccess(): void {
    toast(`Waived: ${nameOf(id)}`);
    onClose();
  }

  return (
    <Dialog
      title={<Text>{`Waive “${nameOf(id)}”?`}</Text>}
      onClose={onClose}
      onSubmit={() => waive.mutate(undefined, { onSuccess })}
      footer={
        <ConfirmButtons
          onCancel={onClose}
          busy={waive.isPending}
          disabled={stale || !isReason(reason) || passkey.blocked}
        >
          {bundle.approval.passkey ? "Waive with passkey" : "Waive"}
        </ConfirmButtons>
      }
    >
      <Subject bundle={bundle} change={change} overtaken={false} refusal={waive.error} />
      {!stale && passkey.notice}
      <Notice tone={status}>
        <FoldedText>{obligation.reason}</FoldedText>
      </Notice>
      <p className="text-soft">
        It stays on record as {status === "fail" ? "failed" : "unknown"}, but stops blocking this action until
        its status or evidence changes.{" "}
        {releases(bundle, id) && (
          <strong className="font-semibold text-ink">
            Nothing else holds it, so the agent may then start.
          </strong>
        )}
      </p>
      <ReasonField value={reason} onChange={setReason} />
    </Dialog>
  );
}

/** Nothing for an obligation that cannot be waived, and the reason for a person who may not. */
export function WaiveButton({ bundle, obligation }: WaiverProps): ReactNode {
  const [seen, setSeen] = useState<Obligation | null>(null);
  const ability = isWaivable(obligation) && isUnstarted(bundle) ? bundle.viewer?.waive : undefined;
  return (
    <>
      {ability?.allowed && <Button onClick={() => setSeen(obligation)}>Waive this</Button>}
      {ability?.allowed === false && (
        <p className="text-sm text-faint">
          <Text>{`It can be waived, but not by you. ${ability.why_not ?? ""}`}</Text>
        </p>
      )}
      {seen && <WaiveDialog bundle={bundle} obligation={seen} onClose={() => setSeen(null)} />}
    </>
  );
}
