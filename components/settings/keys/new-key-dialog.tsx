import { type ReactNode, useState } from "react";
import { fieldError } from "@/components/api/api-error";
import { useApiMutation } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { SelectField, TextField } from "@/components/ui/field";
import { labelOf } from "@/components/ui/wording";
import { KEY_KINDS, type KeyKind } from "@/lib/contracts/access";
import { FormDialog } from "../form-dialog";
import { usePeople } from "../use-whole-list";
import { ShownOnce } from "./shown-once";

const KIND_HINTS: Record<KeyKind, string> = {
  agent: "Proposes, starts and reports actions. Rules see its name as the actor.",
  observer:
    "Speaks for a system of record: it publishes sources, judges the checks that name it as verifier, and reports effects. Its word outranks the agent’s, so never give it to an agent.",
  config: "Only reads and saves the config, as obligo apply does. It can change every rule.",
  auditor:
    "Only reads the log, as obligo verify does. It sees every event of the account, and can change nothing.",
};

export function NewKeyDialog({ firstKind, onClose }: { firstKind: KeyKind; onClose: () => void }): ReactNode {
  const account = useConsole().account.id;
  const create = useApiMutation("POST /keys");
  const people = usePeople();
  const [name, setName] = useState("");
  const [kind, setKind] = useState(firstKind);
  const [person, setPerson] = useState("");
  const actsFor = kind === "agent" && person !== "" ? person : undefined;
  return (
    <FormDialog
      title={create.data ? `New key for ${create.data.name}` : "New key"}
      verb="Create key"
      request={create}
      fields={["name"]}
      outcome={create.data && <ShownOnce made={create.data} />}
      onSubmit={() => create.mutate({ account, body: { name: name.trim(), kind, acts_for: actsFor } })}
      onClose={onClose}
    >
      <TextField
        required
        label="Name"
        hint="Such as support-bot. Keys of one name and kind are one identity."
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        value={name}
        onChange={(event) => setName(event.target.value)}
        error={fieldError(create.error, "name")}
      />
      <SelectField
        label="Kind"
        hint={KIND_HINTS[kind]}
        value={kind}
        onChange={(event) => setKind(KEY_KINDS[event.target.selectedIndex] ?? kind)}
      >
        {KEY_KINDS.map((each) => (
          <option key={each} value={each}>
            {labelOf(each)}
          </option>
        ))}
      </SelectField>
      {kind === "agent" && (
        <SelectField
          label="Acts for"
          hint="Under a rule with separate duties, this person cannot approve the agent’s actions."
          value={person}
          onChange={(event) => setPerson(event.target.value)}
          error={people.error ? `Could not load the people. ${people.error.detail}` : undefined}
        >
          <option value="">Nobody</option>
          {people.data?.map(({ id, name: theirs, email }) => (
            <option key={id} value={id}>
              {theirs} ({email})
            </option>
          ))}
        </SelectField>
      )}
    </FormDialog>
  );
}
