"use client";

import { Building2, SearchX } from "lucide-react";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { useApi, useApiList } from "@/components/api/use-api";
import { SearchBox } from "@/components/review/queue/search-box";
import { useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Paged } from "@/components/ui/paged";
import { Loaded, Loading } from "@/components/ui/states";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import type { PartyLine } from "@/lib/contracts/directory";
import { listed } from "@/lib/domain/text/phrases";
import { useDraftIds } from "../editor/draft-store";
import { NewLink } from "../new-link";
import { EmptyRows, LinkRow, Rows } from "../rows";
import { Section, Unsaved } from "../section";
import { partyDraftId } from "./party-draft-id";
import { firstFew } from "./party-warnings";

// Only a party's own page needs the schemas.
const PartyEditor = dynamic(async () => (await import("./party-editor")).PartyEditor, {
  loading: () => <Loading what="the form" />,
});
const PartyFacts = dynamic(async () => (await import("./party-facts")).PartyFacts, {
  loading: () => <Loading what="the party" />,
});

const PATH = "/settings/directory";

function PartyRow({ party, unsaved }: { party: PartyLine; unsaved: boolean }): ReactNode {
  const { id, name, aliases, domains, you_may: rights } = party;
  const note = (
    <>
      <Text mono>{id}</Text>
      {aliases.length > 0 && <Text>{` · also ${firstFew(aliases)}`}</Text>}
    </>
  );
  return (
    <LinkRow href={useConsole().href(PATH, { party: id })} title={name} note={note}>
      {domains.length > 0 && <Text className="mr-auto">{firstFew(domains)}</Text>}
      {rights.length > 0 && <Tag tone="accent">You may {listed(rights)}</Tag>}
      {unsaved && <Unsaved />}
    </LinkRow>
  );
}

function PartyList({ q }: { q: string | undefined }): ReactNode {
  const parties = useApiList(
    "GET /parties",
    { account: useConsole().account.id, query: { q } },
    (page) => page,
  );
  const drafts = useDraftIds();
  const empty = q ? (
    <EmptyRows icon={SearchX} title="No party matches">
      The search looks in names, aliases, IDs and mail domains.
    </EmptyRows>
  ) : (
    <EmptyRows icon={Building2} title="No parties yet">
      An admin lists your own organisation first, with the people and agent keys that submit for it, then
      those that it deals with.
    </EmptyRows>
  );
  return (
    <Section
      title="Directory"
      lead="The parties that statements name, and who may speak for each."
      actions={<NewLink path={PATH} noun="party" begun={drafts.includes(partyDraftId())} />}
    >
      <SearchBox q={q} label="Search the directory" />
      <Paged list={parties} what="the directory" empty={empty}>
        {(items) => (
          <Rows label="Parties">
            {items.map((party) => (
              <PartyRow key={party.id} party={party} unsaved={drafts.includes(partyDraftId(party.id))} />
            ))}
          </Rows>
        )}
      </Paged>
    </Section>
  );
}

function SavedParty({ id }: { id: string }): ReactNode {
  const { account, can } = useConsole();
  const party = useApi("GET /parties/{id}", { account: account.id, params: { id } });
  return (
    <Loaded query={party} what="the party">
      {(saved) => (can("account.manage") ? <PartyEditor saved={saved} /> : <PartyFacts party={saved} />)}
    </Loaded>
  );
}

export function DirectoryPage(): ReactNode {
  const { can } = useConsole();
  const params = useUrlParams();
  const id = params.get("party");
  if (id) return <SavedParty key={id} id={id} />;
  return params.has("new") && can("account.manage") ? (
    <PartyEditor />
  ) : (
    <PartyList q={params.get("q") ?? undefined} />
  );
}
