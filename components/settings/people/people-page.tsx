"use client";

import { Clock, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSignInMethods } from "@/components/doors/use-sign-in-methods";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { INPUT_CLASS } from "@/components/ui/field";
import { Loaded } from "@/components/ui/states";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import type { Person } from "@/lib/contracts/person";
import { Row, Rows } from "../rows";
import { ReadOnly, Section } from "../section";
import { usePeople } from "../use-whole-list";
import { HoldingsTags } from "./holdings";
import { InviteDialog } from "./invite-dialog";
import { EditPersonDialog, PasswordLinkDialog, RemovePersonDialog } from "./person-dialogs";

/** A list shorter than this needs no search box. */
const SEARCH_FROM = 10;

type Task = "edit" | "link" | "remove";

function PersonRow({ person }: { person: Person }): ReactNode {
  const { me, can } = useConsole();
  const [task, setTask] = useState<Task | null>(null);
  const passwords = useSignInMethods().data?.passwords;
  const self = person.id === me.id;
  const dialog = { person, onClose: () => setTask(null) };
  const button = (opens: Task, label: string): ReactNode => (
    <Button variant="ghost" size="sm" aria-label={`${label}: ${person.name}`} onClick={() => setTask(opens)}>
      {label}
    </Button>
  );

  const title = (
    <>
      <Text>{person.name}</Text>
      <span className="text-sm font-normal text-faint empty:hidden">
        {[person.owner && "Owner", self && "You", person.linked && "Single sign-on"]
          .filter(Boolean)
          .join(" · ")}
      </span>
      {person.invited && (
        <Tag tone="unknown" icon={Clock}>
          Invited
        </Tag>
      )}
    </>
  );
  const actions = can("account.manage") && (
    <>
      {passwords &&
        !person.linked &&
        !self &&
        !person.owner &&
        button("link", person.invited ? "New link" : "Reset link")}
      {button("edit", "Edit")}
      {(self || !person.owner) && button("remove", self ? "Leave" : "Remove")}
    </>
  );
  return (
    <Row title={title} note={<Text>{person.email}</Text>} actions={actions}>
      <HoldingsTags {...person} />
      {task === "edit" && <EditPersonDialog {...dialog} />}
      {task === "link" && <PasswordLinkDialog {...dialog} />}
      {task === "remove" && <RemovePersonDialog {...dialog} />}
    </Row>
  );
}

function PeopleList({ people }: { people: Person[] }): ReactNode {
  const [search, setSearch] = useState("");
  const found = people.filter(({ name, email, roles, groups }) =>
    [name, email, ...roles, ...groups].join(" ").toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <>
      {(people.length >= SEARCH_FROM || search !== "") && (
        <input
          type="search"
          aria-label="Find a person"
          placeholder="Find by name, email, role or group"
          className={INPUT_CLASS}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      )}
      <Rows label="People">
        {found.map((person) => (
          <PersonRow key={person.id} person={person} />
        ))}
        {found.length === 0 && <li className="px-4 py-3 text-soft">Nobody matches.</li>}
      </Rows>
    </>
  );
}

export function PeoplePage(): ReactNode {
  const { can } = useConsole();
  const people = usePeople();
  const [inviting, setInviting] = useState(false);
  const invite = (
    <Button variant="primary" onClick={() => setInviting(true)}>
      <Plus /> Invite
    </Button>
  );
  return (
    <Section
      title="People"
      lead="Who can open this account, and what each may do in it."
      actions={can("account.manage") ? invite : <ReadOnly />}
    >
      <Loaded query={people} what="the people">
        {(all) => <PeopleList people={all} />}
      </Loaded>
      {inviting && <InviteDialog onClose={() => setInviting(false)} />}
    </Section>
  );
}
