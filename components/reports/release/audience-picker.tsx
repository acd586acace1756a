import { type ReactNode, useState } from "react";
import { Checkbox, INPUT_CLASS } from "@/components/ui/field";
import { Text } from "@/components/ui/text";
import type { Audience, AudienceChoices } from "@/lib/contracts/report";
import { counted } from "@/lib/domain/text/phrases";

/** More than this are found by searching. Those that are chosen always show. */
const LISTED = 50;

export interface Chosen {
  people: string[];
  groups: string[];
}

/** The last release's audience, less whoever has left since. */
export function lastAudience({ people, groups, last }: AudienceChoices): Chosen {
  return {
    people: people.map(({ id }) => id).filter((id) => last?.people.some((each) => each.id === id)),
    groups: groups.map(({ name }) => name).filter((name) => last?.groups.includes(name)),
  };
}

export function audienceOf(chosen: Chosen, { people }: AudienceChoices): Audience {
  const named = people.filter(({ id }) => chosen.people.includes(id));
  return { people: named.map(({ id, name }) => ({ kind: "person", id, name })), groups: chosen.groups };
}

interface AudiencePickerProps {
  choices: AudienceChoices;
  chosen: Chosen;
  onChange: (chosen: Chosen) => void;
}

export function AudiencePicker({ choices, chosen, onChange }: AudiencePickerProps): ReactNode {
  const [search, setSearch] = useState("");
  const options = [
    ...choices.groups.map(({ name, members }) => ({
      kind: "groups" as const,
      id: name,
      name,
      note: `Group, ${counted(members, "member")}`,
    })),
    ...choices.people.map(({ id, name, email }) => ({ kind: "people" as const, id, name, note: email })),
  ].map((option) => ({ ...option, checked: chosen[option.kind].includes(option.id) }));
  const found = options.filter(({ name, note }) =>
    `${name} ${note}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const shown = found.filter(({ checked }, index) => checked || index < LISTED);
  return (
    <fieldset className="min-w-0 space-y-1">
      <legend className="font-medium">Audience</legend>
      <input
        type="search"
        aria-label="Find a person or group"
        placeholder="Find a person or group"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
        onKeyDown={(event) => {
          // Ending a search must not release the report.
          if (event.key === "Enter") event.preventDefault();
        }}
        className={INPUT_CLASS}
      />
      <div className="max-h-40 overflow-y-auto rounded-md border p-1">
        {shown.map(({ kind, id, name, note, checked }) => (
          <label
            key={`${kind} ${id}`}
            className="flex items-center gap-2 rounded-sm px-1.5 py-1 hover:bg-well"
          >
            <Checkbox
              checked={checked}
              onChange={() =>
                onChange({
                  ...chosen,
                  [kind]: checked ? chosen[kind].filter((each) => each !== id) : [...chosen[kind], id],
                })
              }
            />
            <Text className="mr-auto">{name}</Text>{" "}
            <Text className="text-right text-sm text-faint">{note}</Text>
          </label>
        ))}
        {shown.length === 0 && <p className="px-1.5 py-1 text-soft">Nobody matches.</p>}
        {shown.length < found.length && (
          <p className="px-1.5 py-1 text-soft">
            Search to find the {counted(found.length - shown.length, "other")}.
          </p>
        )}
      </div>
    </fieldset>
  );
}
