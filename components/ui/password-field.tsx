import clsx from "clsx";
import { Eye, EyeOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { LIMITS } from "@/lib/contracts/limits";
import { Button } from "./button";
import { Field, INPUT_CLASS } from "./field";

interface PasswordFieldProps {
  label: string;
  purpose: "current" | "new";
  value: string;
  onChange: (value: string) => void;
  error?: string;
}

/** It can be shown, which catches a slip as well as typing it twice would. */
export function PasswordField({ label, purpose, value, onChange, error }: PasswordFieldProps): ReactNode {
  const [shown, setShown] = useState(false);
  const name = `${purpose}-password`;
  const hint = purpose === "new" && `At least ${LIMITS.minPasswordChars} characters. A few words work well.`;
  return (
    <Field {...{ label, hint, error }}>
      {(control) => (
        <div className="relative">
          <input
            {...control}
            required
            name={name}
            type={shown ? "text" : "password"}
            autoComplete={name}
            autoCapitalize="none"
            spellCheck={false}
            value={value}
            onChange={(event) => onChange(event.target.value)}
            className={clsx(INPUT_CLASS, "pr-10")}
          />
          <Button
            variant="ghost"
            size="icon"
            aria-label="Show what is typed"
            aria-pressed={shown}
            className="absolute top-0.5 right-0.5"
            onClick={() => setShown(!shown)}
          >
            {shown ? <EyeOff /> : <Eye />}
          </Button>
        </div>
      )}
    </Field>
  );
}

/** Tells a password manager whose password the form is about. */
export function HiddenUsername({ email }: { email: string }): ReactNode {
  return <input hidden readOnly name="email" autoComplete="username" value={email} />;
}
