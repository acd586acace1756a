"use client";

import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { NamedPage } from "@/components/datasets/named-page";
import { BackLink } from "@/components/settings/back-link";
import { DocumentEditor } from "@/components/settings/editor/document-editor";
import { SaveDialog } from "@/components/settings/editor/save-dialog";
import { useDraft } from "@/components/settings/editor/use-draft";
import { useConsole } from "@/components/shell/use-console";
import { Text } from "@/components/ui/text";
import type { PropertySet } from "@/lib/contracts/trace";
import { MakeCohortLink } from "../cohorts/make-cohort-link";
import { TracesFrame } from "../traces-frame";
import { JudgeOffer } from "./judge-offer";
import { SetAside } from "./set-aside";
import { setDraftId, SETS_PATH, useSetKind } from "./use-set-kind";
import { useSourceParams } from "./use-source-params";

function SetEditor({ set }: { set: PropertySet }): ReactNode {
  const draft = useDraft(setDraftId(set.name), set);
  const params = { ...useSourceParams(), properties: set.name };
  return (
    <DocumentEditor
      title={
        <>
          <BackLink path={SETS_PATH}>Property sets</BackLink>
          <Text>{set.name}</Text>
        </>
      }
      actions={!draft.unsaved && <MakeCohortLink from={params} />}
      kind={useSetKind(set.name, set.version)}
      draft={draft}
      aside={(text, goTo) => (
        <SetAside text={text} goTo={goTo} onEdit={draft.edit}>
          {!draft.unsaved && <JudgeOffer set={set} />}
        </SetAside>
      )}
      saveDialog={(saving) => (
        <SaveDialog {...saving}>
          <p>
            New cohorts will be judged by it. Those already made keep their own version, and their figures.
          </p>
        </SaveDialog>
      )}
    />
  );
}

export function SetScreen({ name }: { name: string }): ReactNode {
  const set = useApi("GET /property-sets/{name}", { account: useConsole().account.id, params: { name } });
  return (
    <TracesFrame>
      <NamedPage noun="property set" query={set}>
        {(found) => <SetEditor set={found} />}
      </NamedPage>
    </TracesFrame>
  );
}
