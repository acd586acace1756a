"use client";

import { ListChecks } from "lucide-react";
import type { ReactNode } from "react";
import { useApiList } from "@/components/api/use-api";
import { useDraftIds } from "@/components/settings/editor/draft-store";
import { SavedBy } from "@/components/settings/editor/saved-by";
import { NewLink } from "@/components/settings/new-link";
import { LinkRow, Rows } from "@/components/settings/rows";
import { Section, Unsaved } from "@/components/settings/section";
import { useConsole } from "@/components/shell/use-console";
import { Paged } from "@/components/ui/paged";
import { Empty } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import { describeHolders } from "@/lib/contracts/access";
import type { PropertySet } from "@/lib/contracts/trace";
import { listed } from "@/lib/domain/text/phrases";
import { TracesFrame } from "../traces-frame";
import { setDraftId, SETS_PATH } from "./use-set-kind";

const IDS_SHOWN = 4;

function SetRow({ set, drafted }: { set: PropertySet; drafted: boolean }): ReactNode {
  const ids = set.document.properties.map(({ id }) => id);
  const more = ids.length > IDS_SHOWN ? [`${ids.length - IDS_SHOWN} more`] : [];
  const note = (
    <>
      Version {set.version}, saved <SavedBy {...set} />
    </>
  );
  return (
    <LinkRow href={useConsole().href(`${SETS_PATH}/${set.name}`)} title={set.name} note={note}>
      <Text>{listed([...ids.slice(0, IDS_SHOWN), ...more])}</Text>
      {drafted && <Unsaved />}
    </LinkRow>
  );
}

function SetList(): ReactNode {
  const { account, can } = useConsole();
  const sets = useApiList("GET /property-sets", { account: account.id }, (page) => page);
  const drafts = useDraftIds();
  const begun = drafts.includes(setDraftId());
  const empty = (
    <Empty icon={ListChecks} title="No property sets yet">
      {can("trace.manage")
        ? "Start from a template for chat logs, event lines or this account’s own runs."
        : `Someone with ${describeHolders("trace.manage", "people")} can write one.`}
    </Empty>
  );
  return (
    <Section
      wide
      title="Property sets"
      lead="What a run must keep to, whatever its outcome. A cohort is judged by one version of one set."
      actions={
        <NewLink
          path={`${SETS_PATH}/new`}
          params={{}}
          needs="trace.manage"
          noun="property set"
          begun={begun}
        />
      }
    >
      <Paged list={sets} what="the property sets" empty={empty}>
        {(items) => (
          <Rows label="Property sets">
            {items.map((set) => (
              <SetRow key={set.name} set={set} drafted={drafts.includes(setDraftId(set.name))} />
            ))}
          </Rows>
        )}
      </Paged>
    </Section>
  );
}

export function PropertySetsScreen(): ReactNode {
  return (
    <TracesFrame>
      <SetList />
    </TracesFrame>
  );
}
