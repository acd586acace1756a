import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { valueOrThrow } from "@/components/api/api-error";
import { useRefresh } from "@/components/api/use-api";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Notice, RefusalNotice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import { toast } from "@/components/ui/toast";
import type { DocumentKind } from "./document-kind";
import { LineDiff } from "./line-diff";
import type { Editing } from "./use-draft";

export interface Saving {
  kind: DocumentKind;
  draft: Editing;
  warnings: string[];
  onClose: () => void;
}

interface SaveDialogProps extends Saving {
  title?: string;
  verb?: string;
  disabled?: boolean;
  onSaved?: () => void;
  /** What saving will do. */
  children: ReactNode;
}

export function SaveDialog(props: SaveDialogProps): ReactNode {
  const { kind, draft, warnings, title, verb = "Save", disabled, onSaved, onClose, children } = props;
  const client = useQueryClient();
  const { text, baseVersion, inForce } = draft;
  const save = useMutation({
    mutationFn: async () => valueOrThrow(await kind.save(text, baseVersion)),
    onSuccess(saved) {
      client.setQueryData(kind.inForceKey, saved);
      draft.discard();
      toast(
        saved.version === baseVersion
          ? `Saved. The rules are the same, so it is still version ${saved.version}.`
          : `Version ${saved.version} is in force.`,
      );
      onClose();
      onSaved?.();
    },
    onError({ code, detail }) {
      if (code !== "awaiting-approval") return;
      toast(detail);
      onClose();
    },
    // After a conflict, this brings in the version that the draft has fallen behind.
    onSettled: useRefresh(),
  });

  return (
    <Dialog
      wide
      title={title ?? `Save ${kind.noun}?`}
      onClose={onClose}
      onSubmit={save.mutate}
      footer={
        <>
          <Button onClick={onClose}>Keep editing</Button>
          <Button type="submit" variant="primary" disabled={disabled} busy={save.isPending}>
            {verb}
          </Button>
        </>
      }
    >
      <RefusalNotice refusal={save.error} />
      {children}
      {warnings.map((warning) => (
        <Notice key={warning} tone="unknown">
          <Text>{warning}</Text>
        </Notice>
      ))}
      <h3 className="pt-1 font-semibold">
        {inForce.version < kind.firstVersion
          ? "The first version"
          : `Changes from version ${inForce.version}`}
      </h3>
      <LineDiff before={inForce.source} after={text} />
    </Dialog>
  );
}
