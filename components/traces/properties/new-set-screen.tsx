"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { nameError } from "@/components/datasets/names";
import { Permitted } from "@/components/datasets/permitted";
import { BackLink } from "@/components/settings/back-link";
import { DocumentEditor } from "@/components/settings/editor/document-editor";
import { NameField } from "@/components/settings/editor/name-field";
import { SaveDialog, type Saving } from "@/components/settings/editor/save-dialog";
import { TemplateChoice, useTemplate } from "@/components/settings/editor/template-choice";
import { NONE_SAVED, untilNamed, useDraft } from "@/components/settings/editor/use-draft";
import { useConsole } from "@/components/shell/use-console";
import { TracesFrame } from "../traces-frame";
import { SetAside } from "./set-aside";
import { TEMPLATES } from "./templates";
import { setDraftId, SETS_PATH, useSetKind } from "./use-set-kind";
import { useSourceParams } from "./use-source-params";

function SaveNewSet(saving: Saving): ReactNode {
  const { href } = useConsole();
  const router = useRouter();
  const source = useSourceParams();
  const [name, setName] = useState(useTemplate(TEMPLATES).value);
  const error = name === "new" ? "That is this page’s own name. Choose another." : nameError(name);
  return (
    <SaveDialog
      {...saving}
      kind={useSetKind(name, 0)}
      disabled={error !== undefined}
      onSaved={() => router.replace(href(`${SETS_PATH}/${name}`, source))}
    >
      <NameField hint="Cohorts name their properties by this." name={name} error={error} onChange={setName} />
    </SaveDialog>
  );
}

function NewSet(): ReactNode {
  const draft = useDraft(setDraftId(), NONE_SAVED, useTemplate(TEMPLATES).text);
  return (
    <DocumentEditor
      title={
        <>
          <BackLink path={SETS_PATH}>Property sets</BackLink>New property set
        </>
      }
      untilSaved={untilNamed(draft)}
      actions={!draft.unsaved && <TemplateChoice templates={TEMPLATES} />}
      kind={useSetKind("", 0)}
      draft={draft}
      aside={(text, goTo) => <SetAside text={text} goTo={goTo} onEdit={draft.edit} />}
      saveDialog={(saving) => <SaveNewSet {...saving} />}
    />
  );
}

export function NewSetScreen(): ReactNode {
  return (
    <TracesFrame>
      <Permitted to="trace.manage">
        <NewSet />
      </Permitted>
    </TracesFrame>
  );
}
