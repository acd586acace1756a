import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { Button, TextButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { usePeople } from "../use-whole-list";

const OFFERED = 12;

interface GroupSuggestionsProps {
  groups: string[];
  onChange: (groups: string[]) => void;
}

/** Offers the groups that rules name or people hold, since a group is only a name and must match exactly. */
export function GroupSuggestions({ groups, onChange }: GroupSuggestionsProps): ReactNode {
  const rules = useApi("GET /config", { account: useConsole().account.id }).data?.config.rules ?? [];
  const people = usePeople().data ?? [];
  const ruled = rules.flatMap(({ group }) => group ?? []);
  // The rules' spellings come first, so they are the ones that a mismatch is held against.
  const known = [...new Set([...ruled, ...people.flatMap((person) => person.groups)])];
  const mismatches = [...new Set(groups)].flatMap((typed) => {
    const meant = known.find((name) => name.toLowerCase() === typed.toLowerCase());
    return meant === undefined || ruled.includes(typed) || groups.includes(meant) ? [] : { typed, meant };
  });
  const offered = known.filter((name) => !groups.includes(name)).slice(0, OFFERED);
  return (
    <>
      {mismatches.map(({ typed, meant }) => (
        <Notice key={typed} tone="unknown" role="status">
          Case matters: {ruled.includes(meant) ? "a rule names" : "someone is in"} <code>{meant}</code>, and{" "}
          <code>{typed}</code> is another group.{" "}
          <TextButton onClick={() => onChange(groups.map((each) => (each === typed ? meant : each)))}>
            Use {meant}
          </TextButton>
        </Notice>
      ))}
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {offered.map((name) => (
          <Button
            key={name}
            size="sm"
            aria-label={`Add to ${name}`}
            onClick={() => onChange([...groups, name])}
          >
            <Plus /> <span className="max-w-48 truncate">{name}</span>
          </Button>
        ))}
      </div>
    </>
  );
}
