import { type ReactNode, useState } from "react";
import { fieldError } from "@/components/api/api-error";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/field";
import { FormRefusal } from "@/components/ui/form";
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
    <Dialog
      title="New account"
      onClose={onClose}
      onSubmit={() => create.mutate({ body: { id, name } })}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={create.isPending}>
            Create account
          </Button>
        </>
      }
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
      <FormRefusal refusal={create.error} fields={["name", "id"]} />
    </Dialog>
  );
}
