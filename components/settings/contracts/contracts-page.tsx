"use client";

import { ScrollText } from "lucide-react";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { useApiList } from "@/components/api/use-api";
import { useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Paged } from "@/components/ui/paged";
import { Loading } from "@/components/ui/states";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { labelOf } from "@/components/ui/wording";
import { useDraftIds } from "../editor/draft-store";
import { SavedBy } from "../editor/saved-by";
import { NewLink } from "../new-link";
import { EmptyRows, LinkRow, Rows } from "../rows";
import { Section, Unsaved } from "../section";
import { contractDraftId } from "./contract-draft-id";

// Only the editor needs the schemas and the templates.
const NewContract = dynamic(async () => (await import("./new-contract")).NewContract, {
  loading: () => <Loading what="the editor" />,
});
const SavedContract = dynamic(async () => (await import("./saved-contract")).SavedContract, {
  loading: () => <Loading what="the contract" />,
});

const PATH = "/settings/contracts";

function ContractList(): ReactNode {
  const { account, href } = useConsole();
  const contracts = useApiList("GET /contracts", { account: account.id }, (page) => page);
  const drafts = useDraftIds();
  const empty = (
    <EmptyRows icon={ScrollText} title="No contracts yet">
      Nothing can be submitted for the record until an admin has saved one.
    </EmptyRows>
  );
  return (
    <Section
      title="Contracts"
      lead="What a statement may say, how strongly, and who must confirm it."
      actions={<NewLink path={PATH} noun="contract" begun={drafts.includes(contractDraftId())} />}
    >
      <Paged list={contracts} what="the contracts" empty={empty}>
        {(items) => (
          <Rows label="Contracts">
            {items.map(({ name, document, ...saved }) => (
              <LinkRow
                key={name}
                href={href(PATH, { name })}
                title={document.title}
                note={
                  <>
                    <Text mono>{name}</Text> · version {saved.version}, saved <SavedBy {...saved} />
                  </>
                }
              >
                {document.forms.map((form) => (
                  <Tag key={form}>{labelOf(form)}</Tag>
                ))}
                {drafts.includes(contractDraftId(name)) && <Unsaved />}
              </LinkRow>
            ))}
          </Rows>
        )}
      </Paged>
    </Section>
  );
}

export function ContractsPage(): ReactNode {
  const { can } = useConsole();
  const params = useUrlParams();
  const name = params.get("name");
  if (name) return <SavedContract key={name} name={name} />;
  return params.has("new") && can("account.manage") ? <NewContract /> : <ContractList />;
}
