import type { ReactNode } from "react";
import { TextField } from "@/components/ui/field";

interface NameFieldProps {
  /** What the name is used for. */
  hint: string;
  name: string;
  error: string | undefined;
  onChange: (name: string) => void;
}

/** Names a document as it is first saved. */
export function NameField({ hint, name, error, onChange }: NameFieldProps): ReactNode {
  return (
    <TextField
      label="Name"
      hint={`${hint} It cannot be changed.`}
      autoComplete="off"
      autoCapitalize="none"
      spellCheck={false}
      value={name}
      onChange={(event) => onChange(event.target.value)}
      error={error}
    />
  );
}
