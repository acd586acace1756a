import { type ReactNode, useState } from "react";
import { nameError, suggestName } from "@/components/datasets/names";
import { setUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { readContract } from "@/lib/domain/contract/read-contract";
import { BackLink } from "../back-link";
import { DocumentEditor } from "../editor/document-editor";
import { NameField } from "../editor/name-field";
import { SaveDialog, type Saving } from "../editor/save-dialog";
import { TemplateChoice, useTemplate } from "../editor/template-choice";
import { NONE_SAVED, untilNamed, useDraft } from "../editor/use-draft";
import { contractDraftId } from "./contract-draft-id";
import { contractKind } from "./contract-kind";
import { ContractWords } from "./contract-words";
import { TEMPLATES } from "./templates";

function SaveNewContract(saving: Saving): ReactNode {
  const account = useConsole().account.id;
  const [name, setName] = useState(() => {
    const read = readContract({ text: saving.draft.text, format: "yaml" });
    return read.ok ? suggestName(read.value.document.title) : "";
  });
  const error = nameError(name);
  return (
    <SaveDialog
      {...saving}
      kind={contractKind(account, name, true)}
      disabled={error !== undefined}
      onSaved={() => setUrlParams({ name, new: null, template: null })}
    >
      <NameField
        hint="Statements name their contract by this."
        name={name}
        error={error}
        onChange={setName}
      />
    </SaveDialog>
  );
}

export function NewContract(): ReactNode {
  const template = useTemplate(TEMPLATES);
  const draft = useDraft(contractDraftId(), NONE_SAVED, template.text);
  return (
    <DocumentEditor
      title={
        <>
          <BackLink path="/settings/contracts">Contracts</BackLink>New contract
        </>
      }
      untilSaved={untilNamed(draft)}
      actions={!draft.unsaved && <TemplateChoice templates={TEMPLATES} />}
      kind={contractKind(useConsole().account.id, "", true)}
      draft={draft}
      aside={(text) => <ContractWords text={text} />}
      saveDialog={(saving) => <SaveNewContract {...saving} />}
    />
  );
}
