import { type ReactNode, useState } from "react";
import { api } from "@/components/api/api";
import { usePasskeyDemand } from "@/components/passkeys/use-passkey-demand";
import { usePasskeyMutation } from "@/components/passkeys/use-passkey-mutation";
import { useConsole } from "@/components/shell/use-console";
import { Dialog } from "@/components/ui/dialog";
import { Notice, RefusalNotice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import { toast } from "@/components/ui/toast";
import type { Bundle } from "@/lib/contracts/bundle";
import { mapResult, ok, type Refusal, refuse, type Result } from "@/lib/contracts/result";
import type { Expiry } from "../decide/binding-sentence";
import { ConfirmButtons } from "../decide/confirm-buttons";
import { describeApproval, describeStanding, isUnstarted, mayApprove } from "../decide/standing";
import { fieldsDraft, jsonDraft, readDraft } from "./draft";
import { EditForm, type EditValues } from "./edit-form";
import { EditPreview } from "./edit-preview";
import { type Edit, type SavedEdit, saveEdit } from "./save-edit";

interface EditDialogProps {
  bundle: Bundle;
  expiry: Expiry;
  /** The edit is saved, and the action may still want this person's attention. */
  onRevised: (revised: Bundle) => void;
  onDecided: (decided: Bundle) => void;
  onClose: () => void;
}

async function previewEdit(base: Bundle, { draft, target, reason }: EditValues): Promise<Result<Edit>> {
  const payload = readDraft(draft);
  if (!payload.ok) return payload;
  const body = {
    binding: base.binding,
    payload: payload.value,
    target: base.proposed_action.target_derived ? undefined : target,
    reason: reason.trim() || undefined,
  };
  const preview = await api("POST /actions/{id}/revisions/preview", { params: { id: base.id }, body });
  if (!preview.ok) return preview;
  if (preview.value.revision === base.revision) return refuse("invalid-request", "Nothing is changed yet.");
  return ok({ body, preview: preview.value });
}

export function EditDialog({ bundle, expiry, onRevised, onDecided, onClose }: EditDialogProps): ReactNode {
  const { me } = useConsole();
  const [base] = useState(bundle);
  const { payload, target } = base.proposed_action;
  const [values, setValues] = useState<EditValues>(() => ({
    draft: fieldsDraft(payload) ?? jsonDraft(payload),
    target,
    reason: "",
  }));
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [edit, setEdit] = useState<Edit | null>(null);

  function finish(saved: SavedEdit): void {
    if (saved.outcome === "not-approved") {
      toast(`Your edit is saved, but not approved. ${saved.why}`, "fail");
      onRevised(saved.bundle);
    } else {
      toast(
        saved.outcome === "approved"
          ? describeApproval(saved.bundle, me.id)
          : `Edited: ${saved.bundle.summary}`,
      );
      onDecided(saved.bundle);
    }
  }

  const step = usePasskeyMutation(async (approve: boolean) => {
    setRefusal(null);
    return edit
      ? mapResult(await saveEdit(edit, { approve, expiresIn: expiry.value }), finish)
      : mapResult(await previewEdit(base, values), setEdit);
  });

  const overtaken = !step.isPending && (bundle.binding !== base.binding || bundle.status !== base.status);
  const approvable = edit !== null && mayApprove(edit.preview);
  const passkey = usePasskeyDemand(approvable && edit.preview.approval.passkey, step.isPending);
  const approves = approvable && !passkey.blocked;
  const saving = approves ? "Save and approve" : "Save the edit";
  const footer = (
    <>
      <div className="w-full empty:hidden">
        {overtaken ? (
          <Notice tone="unknown" role="alert">
            This action changed while you were editing, so the edit cannot be saved.{" "}
            <Text>
              {isUnstarted(bundle) && bundle.status === base.status
                ? "Close this to see the difference."
                : describeStanding(bundle)}
            </Text>
          </Notice>
        ) : (
          <RefusalNotice refusal={refusal} />
        )}
      </div>
      <ConfirmButtons
        cancel={edit ? "Back" : "Cancel"}
        onCancel={edit ? () => setEdit(null) : onClose}
        busy={step.isPending}
        disabled={overtaken || edit?.preview.status === "denied"}
      >
        {edit ? saving : "Review the edit"}
      </ConfirmButtons>
    </>
  );

  return (
    <Dialog
      wide
      step={edit ? "review" : "edit"}
      title={edit ? "Review your edit" : "Edit this action"}
      onClose={onClose}
      onSubmit={() => step.mutate(approves, { onError: setRefusal })}
      footer={footer}
    >
      {edit ? (
        <>
          <EditPreview before={base} after={edit.preview} expiry={expiry} />
          {passkey.notice}
        </>
      ) : (
        <EditForm
          action={base.proposed_action}
          values={values}
          onRefused={setRefusal}
          onChange={(changed) => {
            setValues(changed);
            setRefusal(null);
          }}
        />
      )}
    </Dialog>
  );
}
