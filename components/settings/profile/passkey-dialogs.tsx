import { type ReactNode, useState } from "react";
import { fieldError } from "@/components/api/api-error";
import { useApiMutation } from "@/components/api/use-api";
import { usePasskeyMutation } from "@/components/passkeys/use-passkey-mutation";
import { useConsole } from "@/components/shell/use-console";
import { TextField } from "@/components/ui/field";
import { HiddenUsername, PasswordField } from "@/components/ui/password-field";
import { Text } from "@/components/ui/text";
import { toast } from "@/components/ui/toast";
import { exactSpan } from "@/components/ui/wording";
import { LIMITS } from "@/lib/contracts/limits";
import type { OwnPasskeys, Passkey } from "@/lib/contracts/passkey";
import { PASSKEY_LIMITS } from "@/lib/contracts/passkey-limits";
import type { Refusal } from "@/lib/contracts/result";
import { FormDialog } from "../form-dialog";
import { addPasskey, removePasskey } from "./change-passkeys";

interface PasskeyDialogProps {
  own: OwnPasskeys;
  passkey: Passkey;
  onClose: () => void;
}

interface FieldProps {
  value: string | undefined;
  onChange: (value: string) => void;
  refusal: Refusal | null;
}

/** The browser checks it, since the server sees a new passkey's name only once the device has made it. */
function NameField({ value, onChange, refusal }: FieldProps): ReactNode {
  return (
    <TextField
      required
      label="Name"
      hint="Where it is kept, such as “Work laptop”."
      autoComplete="off"
      maxLength={LIMITS.nameChars}
      pattern="\P{Cc}*[^\s\p{Cc}]\P{Cc}*"
      value={value}
      onChange={(event) => onChange(event.target.value)}
      error={fieldError(refusal, "name")}
    />
  );
}

function ProofField({ value = "", onChange, refusal }: FieldProps): ReactNode {
  const { me } = useConsole();
  if (!me.uses_password)
    return (
      <p className="text-soft">This works within {exactSpan(PASSKEY_LIMITS.freshSignInMs)} of signing in.</p>
    );
  const error = fieldError(refusal, "password");
  return (
    <>
      <PasswordField
        label="Your password"
        purpose="current"
        {...{ value, onChange }}
        error={error && `This password ${error}`}
      />
      <HiddenUsername email={me.email} />
    </>
  );
}

function done(message: string, onClose: () => void): { onSuccess: () => void } {
  return {
    onSuccess() {
      toast(message);
      onClose();
    },
  };
}

export function AddPasskeyDialog({ own, onClose }: Omit<PasskeyDialogProps, "passkey">): ReactNode {
  const [name, setName] = useState("");
  const [password, setPassword] = useState<string>();
  const add = usePasskeyMutation(() => addPasskey(name, { password }));
  return (
    <FormDialog
      title="Add a passkey"
      verb="Continue"
      request={add}
      fields={["name", "password"]}
      onSubmit={() => add.mutate(undefined, done(`Added the passkey ${name}.`, onClose))}
      onClose={onClose}
    >
      <NameField value={name} onChange={setName} refusal={add.error} />
      <ProofField value={password} onChange={setPassword} refusal={add.error} />
      <p className="text-soft">
        {own.items.some(({ usable }) => usable)
          ? "The browser will ask twice: first for a passkey that you already have, then where to keep the new one."
          : "The browser will ask where to keep it, and for your fingerprint, face or PIN."}
      </p>
    </FormDialog>
  );
}

export function RenamePasskeyDialog({ passkey, onClose }: Omit<PasskeyDialogProps, "own">): ReactNode {
  const [name, setName] = useState(passkey.name);
  const rename = useApiMutation("PATCH /me/passkeys/{id}");
  return (
    <FormDialog
      title="Rename this passkey"
      verb="Save"
      request={rename}
      fields={["name"]}
      onSubmit={() =>
        rename.mutate({ params: { id: passkey.id }, body: { name } }, done("Renamed the passkey.", onClose))
      }
      onClose={onClose}
    >
      <NameField value={name} onChange={setName} refusal={rename.error} />
    </FormDialog>
  );
}

export function RemovePasskeyDialog({ own, passkey, onClose }: PasskeyDialogProps): ReactNode {
  const [password, setPassword] = useState<string>();
  const remove = usePasskeyMutation(() => removePasskey(passkey.id, { password }));
  return (
    <FormDialog
      danger
      title="Remove this passkey?"
      verb="Remove"
      request={remove}
      fields={["password"]}
      onSubmit={() => remove.mutate(undefined, done(`Removed the passkey ${passkey.name}.`, onClose))}
      onClose={onClose}
    >
      <p>
        <Text className="font-medium">{passkey.name}</Text> stops working at once, for good. Approvals that it
        has confirmed stand.
      </p>
      <ProofField value={password} onChange={setPassword} refusal={remove.error} />
      {own.items.some(({ usable }) => usable) && (
        <p className="text-soft">
          The browser will ask for any one of your passkeys. If you have lost them all, an admin can remove
          them.
        </p>
      )}
    </FormDialog>
  );
}
