import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { fieldError } from "@/components/api/api-error";
import { CheckboxField, TextField } from "@/components/ui/field";
import { Tag } from "@/components/ui/tag";
import { labelOf } from "@/components/ui/wording";
import { type Role, ROLES } from "@/lib/contracts/access";
import type { Refusal } from "@/lib/contracts/result";
import { GroupSuggestions } from "./group-suggestions";

const ROLE_HINTS: Record<Role, string> = {
  reviewer: "Approves, rejects, edits and revokes actions.",
  operator: "Works the desk, halts the account, revokes approvals, uploads data and reads every report.",
  manager: "Uploads data, and defines, reads and releases every report.",
  admin: "Manages people, keys and the config, and halts the account.",
  auditor: "Reads everything, people and keys too. Changes nothing.",
};

export interface TypedHoldings {
  roles: Role[];
  groups: string;
}

export function readHoldings({ roles, groups }: TypedHoldings): { roles: Role[]; groups: string[] } {
  return {
    roles,
    groups: groups
      .split(",")
      .map((group) => group.trim())
      .filter(Boolean),
  };
}

interface HoldingsFieldsProps {
  value: TypedHoldings;
  onChange: (value: TypedHoldings) => void;
  refusal: Refusal | null;
}

export function HoldingsFields({ value, onChange, refusal }: HoldingsFieldsProps): ReactNode {
  const none = value.roles.length === 0;
  function toggle(role: Role, on: boolean): void {
    onChange({ ...value, roles: ROLES.filter((each) => (each === role ? on : value.roles.includes(each))) });
  }
  return (
    <>
      <fieldset className="space-y-1.5">
        <legend className="font-medium">Roles</legend>
        {ROLES.map((role) => (
          <CheckboxField
            key={role}
            ref={(box) => box?.setCustomValidity(none ? "Choose at least one role." : "")}
            label={labelOf(role)}
            hint={ROLE_HINTS[role]}
            checked={value.roles.includes(role)}
            onChange={(event) => toggle(role, event.target.checked)}
          />
        ))}
      </fieldset>
      <TextField
        label="Groups"
        hint="Optional, with commas between. A rule can ask for approval from a group, such as finance."
        autoComplete="off"
        autoCapitalize="none"
        value={value.groups}
        onChange={(event) => onChange({ ...value, groups: event.target.value })}
        error={fieldError(refusal, "groups")}
      />
      <GroupSuggestions
        groups={readHoldings(value).groups}
        onChange={(groups) => onChange({ ...value, groups: groups.join(", ") })}
      />
    </>
  );
}

export function HoldingsTags({ roles, groups }: { roles: Role[]; groups: string[] }): ReactNode {
  return (
    <>
      {roles.map((role) => (
        <Tag key={role}>{labelOf(role)}</Tag>
      ))}
      {groups.map((group) => (
        <Tag key={group} tone="accent" icon={Users}>
          <span className="sr-only">Group </span>
          <span title={group} className="max-w-48 truncate">
            {group}
          </span>
        </Tag>
      ))}
    </>
  );
}
