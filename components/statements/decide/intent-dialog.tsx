import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { valueOrThrow } from "@/components/api/api-error";
import { useRefresh } from "@/components/api/use-api";
import { ConfirmButtons } from "@/components/review/decide/confirm-buttons";
import { isReason, ReasonField } from "@/components/review/decide/reason-field";
import { Dialog } from "@/components/ui/dialog";
import { FoldedText } from "@/components/ui/folded-text";
import { Notice, RefusalNotice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import { toast } from "@/components/ui/toast";
import type { Statement } from "@/lib/contracts/statement";
import { ChangeView } from "../change-view";
import { CorrectedTerms } from "../corrected-terms";
import { carryOut, type Intent, whyNot, wordsOf } from "./intents";

interface IntentDialogProps {
  intent: Intent;
  statement: Statement;
  /** The version that the person has read. */
  seen: Statement;
  /** Shown, with the decision locked, while the statement differs from that. */
  change: ReactNode;
  onDone: (statement: Statement) => void;
  onClose: () => void;
}

export function IntentDialog({
  intent,
  statement,
  seen,
  change,
  onDone,
  onClose,
}: IntentDialogProps): ReactNode {
  const { verb, title, effect, done, ends } = wordsOf(intent);
  const [reason, setReason] = useState("");
  const decide = useMutation({
    mutationFn: async () => valueOrThrow(await carryOut(intent, seen, ends ? reason : undefined)),
    onSettled: useRefresh(),
  });
  // Events can overtake the dialog, as when a colleague decides first.
  const overtaken = decide.isPending ? null : whyNot(intent, statement);
  const barred = overtaken !== null || Boolean(change);

  function onSuccess(decided: Statement): void {
    toast(ends ? `${done} ${decided.summary}` : `${done} ${decided.reason.text}`);
    onDone(decided);
  }

  return (
    <Dialog
      title={<Text>{title}</Text>}
      onClose={onClose}
      onSubmit={() => decide.mutate(undefined, { onSuccess })}
      footer={
        <ConfirmButtons
          variant={ends ? "danger" : "primary"}
          cancel="Back"
          onCancel={onClose}
          busy={decide.isPending}
          disabled={barred || (ends && !isReason(reason))}
        >
          {verb}
        </ConfirmButtons>
      }
    >
      <p className="rounded-md bg-well px-3 py-2 font-semibold">
        <FoldedText room={200}>{seen.summary}</FoldedText>
      </p>
      {change}
      {overtaken && (
        <Notice tone="accent" role="alert">
          <Text>{overtaken}</Text>
        </Notice>
      )}
      {!barred && decide.error?.code !== "stale-binding" && <RefusalNotice refusal={decide.error} />}
      <p>
        <Text>{effect}</Text>
      </p>
      {ends && <ReasonField value={reason} onChange={setReason} />}
      {!ends && !barred && seen.change && (
        <div role="group" aria-label="Change set" className="space-y-2 border-t pt-3">
          {seen.corrected_terms && <CorrectedTerms before={seen.corrected_terms} after={seen.change.terms} />}
          <ChangeView change={seen.change} />
          <code className="block text-xs wrap-anywhere text-faint">{seen.change_set}</code>
        </div>
      )}
    </Dialog>
  );
}
