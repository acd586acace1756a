import { type ReactNode, useState } from "react";
import { fieldError } from "@/components/api/api-error";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { Form, FormRefusal } from "@/components/ui/form";
import type { Refusal } from "@/lib/contracts/result";

interface NameFormProps {
  label: string;
  saved: string;
  request: { isPending: boolean; error: Refusal | null };
  onSave: (name: string) => void;
}

export function NameForm({ label, saved, request, onSave }: NameFormProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const name = typed ?? saved;
  return (
    <Form className="max-w-sm" onSubmit={() => onSave(name)}>
      <TextField
        required
        label={label}
        autoComplete="off"
        value={name}
        onChange={(event) => setTyped(event.target.value)}
        error={fieldError(request.error, "name")}
      />
      <FormRefusal refusal={request.error} fields={["name"]} />
      <Button type="submit" className="w-fit" disabled={name.trim() === saved} busy={request.isPending}>
        Save name
      </Button>
    </Form>
  );
}
