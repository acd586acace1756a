import { CircleSlash } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Section } from "@/components/settings/section";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import { formatNumber } from "@/components/ui/wording";
import type { Entry, ResolvedState } from "@/lib/contracts/record";
import { EntryCard } from "../entry/entry-card";
import { useViewpoint } from "../viewpoint";
import { Citation } from "./citation";
import { Conflict } from "./conflict";
import { groupOf, GROUPS } from "./group-entries";

/** A state comes whole, and may hold thousands of records. */
const AT_ONCE = 20;

function Stepped<Item>({
  items,
  children,
}: {
  items: Item[];
  children: (item: Item) => ReactNode;
}): ReactNode {
  const [shown, setShown] = useState(AT_ONCE);
  return (
    <>
      <ul className="space-y-2">{items.slice(0, shown).map(children)}</ul>
      {items.length > shown && (
        <Button onClick={() => setShown(shown * 2)}>
          Show more ({formatNumber(items.length - shown)} folded)
        </Button>
      )}
    </>
  );
}

function NoCommitment({ on }: { on: string }): ReactNode {
  const { contract } = useViewpoint();
  return (
    <Notice icon={CircleSlash}>
      <strong className="font-semibold text-ink">No commitment on record.</strong> In this view, no agreement
      or offer stands on {on}
      {contract && <Text>{` under the contract ${contract}`}</Text>}.
    </Notice>
  );
}

export function StateView({
  state: { on, entries, conflicts, source },
}: {
  state: ResolvedState;
}): ReactNode {
  const sidesOf = (records: string[]): Entry[] => entries.filter(({ record }) => records.includes(record.id));
  return (
    <>
      {conflicts.length > 0 && (
        <Section wide title="Conflicts" lead="Each side stands until its own party corrects or withdraws it.">
          <Stepped items={conflicts}>
            {(conflict) => (
              <Conflict key={conflict.records.join()} {...conflict} sides={sidesOf(conflict.records)} />
            )}
          </Stepped>
        </Section>
      )}
      {Object.entries(GROUPS).map(([group, words]) => {
        const members = entries.filter((entry) => groupOf(entry) === group);
        if (members.length === 0) return group === "commitments" && <NoCommitment key={group} on={on} />;
        return (
          <Section wide key={group} {...words}>
            <Stepped items={members}>{(entry) => <EntryCard key={entry.record.id} entry={entry} />}</Stepped>
          </Section>
        );
      })}
      {source && <Citation source={source} />}
    </>
  );
}
