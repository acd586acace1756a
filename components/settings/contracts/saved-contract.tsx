import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { Loaded } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import type { Contract } from "@/lib/contracts/statement-contract";
import { BackLink } from "../back-link";
import { DocumentEditor } from "../editor/document-editor";
import { SaveDialog } from "../editor/save-dialog";
import { useDraft } from "../editor/use-draft";
import { contractDraftId } from "./contract-draft-id";
import { contractKind } from "./contract-kind";
import { ContractWords } from "./contract-words";

function ContractEditor({ inForce }: { inForce: Contract }): ReactNode {
  const { account, can } = useConsole();
  const draft = useDraft(contractDraftId(inForce.name), inForce);
  return (
    <DocumentEditor
      title={
        <>
          <BackLink path="/settings/contracts">Contracts</BackLink>
          <Text>{inForce.name}</Text>
        </>
      }
      kind={contractKind(account.id, inForce.name, can("account.manage"))}
      draft={draft}
      aside={(text) => <ContractWords text={text} />}
      saveDialog={(saving) => (
        <SaveDialog {...saving}>
          <p>
            New statements will be held to it. Those already submitted keep their own version, and no record
            changes.
          </p>
        </SaveDialog>
      )}
    />
  );
}

export function SavedContract({ name }: { name: string }): ReactNode {
  const contract = useApi("GET /contracts/{name}", { account: useConsole().account.id, params: { name } });
  return (
    <Loaded query={contract} what="the contract">
      {(inForce) => <ContractEditor inForce={inForce} />}
    </Loaded>
  );
}
