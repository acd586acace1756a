import type { ReactNode } from "react";
import { SelectField } from "@/components/ui/field";

interface ChoiceFieldProps {
  label: string;
  hint?: string;
  error?: string;
  /** What choosing nothing is called. Without it, something must be chosen. */
  none?: string;
  choices: string[];
  value: string | undefined;
  onChange: (value: string) => void;
}

/** Picks a column, a table or a dataset by name. A value that is not among the choices still shows, and stays. */
export function ChoiceField({ none, choices, value = "", onChange, ...field }: ChoiceFieldProps): ReactNode {
  const extra = new Set([...(none === undefined ? [] : [""]), ...(choices.includes(value) ? [] : [value])]);
  return (
    <SelectField {...field} value={value} onChange={(event) => onChange(event.target.value)}>
      {[...extra, ...choices].map((name) => (
        <option key={name} value={name}>
          {name || (none ?? "Choose…")}
        </option>
      ))}
    </SelectField>
  );
}
