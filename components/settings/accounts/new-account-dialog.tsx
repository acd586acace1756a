import { type ReactNode, useState } from "react";
import { fieldError } from "@/components/api/api-error";
import { TextField } from "@/components/ui/field";
import { FormDialog } from "../form-dialog";
import { useNewAccount } from "./use-new-account";

const SUGGESTED_CHARS = 40;

function suggestId(name: string): string {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (plain.slice(0, SUGGESTED_CHARS).match(/[a-z0-9]+/g) ?? []).join("-");
}

export function NewAccountDialog({ onClose }: { onClose: () => void }): ReactNode {
  const create = useNewAccount("POST /accounts");
  const [name, setName] = useState("");
  const [typedId, setTypedId] = useState<string>();
  const id = typedId ?? suggestId(name);
  return (
    <FormDialog
      title="New account"
      verb="Create account"
      request={create}
      fields={["name", "id"]}
      onClose={onClose}
      onSubmit={() => create.mutate({ body: { id, name } })}
    >
      <TextField
        required
        label="Name"
        autoComplete="off"
        value={name}
        onChange={(event) => setName(event.target.value)}
        error={fieldError(create.error, "name")}
      />
      <TextField
        required
        label="ID"
        hint="It appears in links and permits, and cannot be changed."
        autoComplete="off"
        autoCapitalize="none"
        className="font-mono"
        value={id}
        onChange={(event) => setTypedId(event.target.value)}
        error={fieldError(create.error, "id")}
      />
    </FormDialog>
  );
}
