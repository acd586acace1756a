import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "@/components/api/api";
import { valueOrThrow } from "@/components/api/api-error";
import { apiQuery, useApi } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Notice, RefusalNotice } from "@/components/ui/notice";
import { Loaded } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import { toast } from "@/components/ui/toast";
import { DecisionChanges } from "./decision-changes";
import { LineDiff } from "./line-diff";
import type { Editing } from "./use-draft";

interface SaveDialogProps {
  draft: Editing;
  warnings: string[];
  onClose: () => void;
}

export function SaveDialog({ draft, warnings, onClose }: SaveDialogProps): ReactNode {
  const account = useConsole().account.id;
  const client = useQueryClient();
  const { text: document, baseVersion, inForce } = draft;
  // Once for each opening: it reads a thousand actions, and should not change under the person's eyes.
  const preview = useApi("POST /config/preview", { account, document }, { staleTime: "static", gcTime: 0 });
  const save = useMutation({
    mutationFn: async () =>
      valueOrThrow(await api("PUT /config", { account, document, query: { base_version: baseVersion } })),
    onSuccess(saved) {
      client.setQueryData(apiQuery("GET /config", { account }).queryKey, saved);
      draft.discard();
      toast(
        saved.version === baseVersion
          ? `Saved. The rules are the same, so it is still version ${saved.version}.`
          : `Version ${saved.version} is in force.`,
      );
      onClose();
    },
    // After a conflict, this brings in the version that the draft has fallen behind.
    onSettled: () => void client.invalidateQueries(),
  });

  return (
    <Dialog
      wide
      title="Save this config?"
      onClose={onClose}
      onSubmit={save.mutate}
      footer={
        <>
          <Button onClick={onClose}>Keep editing</Button>
          <Button type="submit" variant="primary" disabled={preview.isPending} busy={save.isPending}>
            {preview.isError ? "Save without a preview" : "Save"}
          </Button>
        </>
      }
    >
      <RefusalNotice refusal={save.error} />
      <Loaded query={preview} what="the preview">
        {(found) => <DecisionChanges preview={found} />}
      </Loaded>
      {warnings.map((warning) => (
        <Notice key={warning} tone="unknown">
          <Text>{warning}</Text>
        </Notice>
      ))}
      <h3 className="pt-1 font-semibold">
        {inForce.version === 0 ? "The first version" : `Changes from version ${inForce.version}`}
      </h3>
      <LineDiff before={inForce.source} after={document} />
    </Dialog>
  );
}
