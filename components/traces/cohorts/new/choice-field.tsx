import type { ReactNode } from "react";
import { SelectField } from "@/components/ui/field";
import { escapeHidden } from "@/lib/domain/text/hidden-characters";

interface ChoiceFieldProps {
  label: string;
  hint?: ReactNode;
  error: string | undefined;
  value: string;
  choices: { value: string; label: string }[];
  onChange: (value: string) => void;
}

/** A value from the address that is not on offer shows as itself, never as the first choice. */
export function ChoiceField({ choices, onChange, ...field }: ChoiceFieldProps): ReactNode {
  const { value: chosen } = field;
  return (
    <SelectField required {...field} className="truncate" onChange={({ target }) => onChange(target.value)}>
      {!choices.some(({ value }) => value === chosen) && (
        <option value={chosen}>{chosen ? `${escapeHidden(chosen)} (not found)` : "None chosen"}</option>
      )}
      {choices.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}
