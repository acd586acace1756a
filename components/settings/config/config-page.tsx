"use client";

import { FileText } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "@/components/api/api";
import { apiQuery, useApi } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { Notice } from "@/components/ui/notice";
import { Empty, Loaded, Loading } from "@/components/ui/states";
import type { ConfigVersion } from "@/lib/contracts/config";
import { ASK, useSecondAdmin } from "../changes/use-second-admin";
import { DocumentEditor } from "../editor/document-editor";
import type { DocumentKind } from "../editor/document-kind";
import { SaveDialog, type Saving } from "../editor/save-dialog";
import { useDraft } from "../editor/use-draft";
import { CheatSheet } from "./cheat-sheet";
import { DecisionChanges } from "./decision-changes";
import { starterConfig } from "./starter-config";

function configKind(account: string, writable: boolean): DocumentKind {
  return {
    label: "Config",
    noun: "the config",
    writable,
    firstVersion: 1,
    inForceKey: apiQuery("GET /config", { account }).queryKey,
    read: (version) =>
      api("GET /config/versions/{version}", { account, params: { version: String(version) } }),
    list: (cursor) => api("GET /config/versions", { account, query: { cursor } }),
    check: (document) => api("POST /config/check", { account, document }),
    save: (document, base_version) => api("PUT /config", { account, document, query: { base_version } }),
  };
}

function SaveConfig({ digest, ...saving }: Saving & { digest: string }): ReactNode {
  const request = { account: useConsole().account.id, document: saving.draft.text };
  // Once for each opening: it reads a thousand actions, and should not change under the person's eyes.
  const preview = useApi("POST /config/preview", request, { staleTime: "static", gcTime: 0 });
  const guarded = useSecondAdmin();
  const check = useApi("POST /config/check", request, { enabled: guarded, staleTime: "static", gcTime: 0 });
  // New comments on the same rules are saved at once.
  const waits = guarded && (saving.draft.inForce.version === 0 || check.data?.digest !== digest);
  return (
    <SaveDialog
      {...saving}
      title={waits ? "Ask for this config?" : undefined}
      verb={`${waits ? ASK : "Save"}${preview.isError ? " without a preview" : ""}`}
      disabled={preview.isPending}
    >
      {waits && (
        <Notice tone="accent">
          Nothing changes until another admin approves it, under Settings → Changes.
        </Notice>
      )}
      <Loaded query={preview} what="the preview">
        {(found) => <DecisionChanges preview={found} />}
      </Loaded>
    </SaveDialog>
  );
}

function Config({ inForce, untouched }: { inForce: ConfigVersion; untouched: string }): ReactNode {
  const { account, can } = useConsole();
  const kind = configKind(account.id, can("config.write"));
  const draft = useDraft("config", inForce, untouched);
  return (
    <DocumentEditor
      title="Config"
      untilSaved="None is saved yet, so every action needs one approval. Here is a start: uncomment what you need."
      kind={kind}
      draft={draft}
      aside={() => <CheatSheet />}
      saveDialog={(saving) => <SaveConfig {...saving} digest={inForce.digest} />}
    />
  );
}

export function ConfigPage(): ReactNode {
  const { account, can } = useConsole();
  const config = useApi("GET /config", { account: account.id });
  const starting = config.data?.version === 0 && can("config.write");
  const seen = useApi(
    "GET /queue/choices",
    { account: account.id },
    { enabled: starting, staleTime: "static", gcTime: 0 },
  );
  if (starting && seen.isPending) return <Loading what="the config" />;
  return (
    <Loaded query={config} what="the config">
      {(inForce) =>
        starting || inForce.version > 0 ? (
          <Config
            inForce={inForce}
            untouched={starting ? starterConfig(seen.data?.operations ?? []) : inForce.source}
          />
        ) : (
          <Empty icon={FileText} title="No config yet">
            Every action needs one approval, until an admin writes rules.
          </Empty>
        )
      }
    </Loaded>
  );
}
