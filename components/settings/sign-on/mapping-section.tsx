import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Text } from "@/components/ui/text";
import type { MappedGroup, SignOn } from "@/lib/contracts/sign-on";
import { SavedBy } from "../editor/saved-by";
import { HoldingsTags } from "../people/holdings";
import { Row, Rows } from "../rows";
import { ReadOnly, Section } from "../section";
import { MapGroupDialog, UnmapGroupDialog } from "./mapping-dialogs";

type Task = { kind: "map"; edited?: MappedGroup } | { kind: "unmap"; edited: MappedGroup };

function HowItWorks(): ReactNode {
  return (
    <ul className="list-disc space-y-0.5 pl-5 text-sm text-soft">
      <li>
        Each sign-on gives a person exactly what their groups add up to, in place of anything given by hand.
      </li>
      <li>Someone in none of these groups leaves the account when they sign on.</li>
      <li>The owner’s roles never change, and the last admin stays an admin.</li>
    </ul>
  );
}

export function MappingSection({ signOn }: { signOn: SignOn }): ReactNode {
  const manages = useConsole().can("account.manage");
  const [task, setTask] = useState<Task | null>(null);
  const { mapping, own_groups: ownGroups } = signOn;
  const dialog = { signOn, onClose: () => setTask(null) };
  const button = (label: string, kind: Task["kind"], edited: MappedGroup): ReactNode => (
    <Button
      variant="ghost"
      size="sm"
      aria-label={`${label}: ${edited.provider_group}`}
      onClick={() => setTask({ kind, edited })}
    >
      {label}
    </Button>
  );
  const add = (
    <Button variant="primary" onClick={() => setTask({ kind: "map" })}>
      <Plus /> Map a group
    </Button>
  );

  return (
    <Section
      title="Group mapping"
      lead="What the members of the provider’s groups hold in this account."
      actions={manages ? add : <ReadOnly />}
    >
      <Rows label="Mapped groups">
        {mapping.map((each) => (
          <Row
            key={each.provider_group}
            title={<Text>{each.provider_group}</Text>}
            note={ownGroups?.includes(each.provider_group) && "You are in it"}
            actions={
              manages && (
                <>
                  {button("Edit", "map", each)}
                  {button("Remove", "unmap", each)}
                </>
              )
            }
          >
            <HoldingsTags {...each} />
          </Row>
        ))}
        {mapping.length === 0 && (
          <li className="px-4 py-3 text-soft">
            No group is mapped. Only people who were invited can sign on here, and they keep the roles given
            by hand.
          </li>
        )}
      </Rows>
      {mapping.length > 0 && <HowItWorks />}
      {signOn.version > 0 && (
        <p className="text-sm text-faint">
          Saved <SavedBy {...signOn} />
        </p>
      )}
      {task?.kind === "map" && <MapGroupDialog {...dialog} edited={task.edited} />}
      {task?.kind === "unmap" && <UnmapGroupDialog {...dialog} edited={task.edited} />}
    </Section>
  );
}
