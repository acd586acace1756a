import { type ReactNode, useState } from "react";
import { fieldError } from "@/components/api/api-error";
import { useApiMutation } from "@/components/api/use-api";
import { useSignInMethods } from "@/components/doors/use-sign-in-methods";
import { useConsole } from "@/components/shell/use-console";
import { EmailField } from "@/components/ui/email-field";
import { TextField } from "@/components/ui/field";
import { Text } from "@/components/ui/text";
import type { AddedPerson } from "@/lib/contracts/person";
import { ASK, useSecondAdmin } from "../changes/use-second-admin";
import { FormDialog } from "../form-dialog";
import { HoldingsFields, readHoldings, type TypedHoldings } from "./holdings";
import { LinkToSend } from "./link-to-send";

function Added({ person }: { person: AddedPerson }): ReactNode {
  const methods = useSignInMethods().data;
  if (person.invitation) return <LinkToSend link={person.invitation} email={person.email} />;
  return (
    <p>
      <Text className="font-medium">{person.name}</Text> is now in this account.{" "}
      {methods?.provider && (person.linked || !methods.passwords)
        ? `They sign in with ${methods.provider}, and need no link.`
        : person.invited
          ? "Another account invited them first, and they have no password yet. Ask the owner for their link."
          : "This email already has a password here, and keeps it. If they did not choose it themselves, have it reset at once."}
    </p>
  );
}

export function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const account = useConsole().account.id;
  const add = useApiMutation("POST /people");
  const guarded = useSecondAdmin();
  const [name, setName] = useState("");
  const [email, setEmail] = useState("");
  const [holdings, setHoldings] = useState<TypedHoldings>({ roles: ["reviewer"], groups: "" });
  return (
    <FormDialog
      title="Invite a person"
      verb={guarded ? ASK : "Create invitation"}
      request={add}
      fields={["name", "email", "groups"]}
      outcome={add.data && <Added person={add.data} />}
      onSubmit={() => add.mutate({ account, body: { name, email, ...readHoldings(holdings) } })}
      onClose={onClose}
    >
      <div className="grid gap-3 md:grid-cols-2">
        <TextField
          required
          label="Name"
          autoComplete="off"
          value={name}
          onChange={(event) => setName(event.target.value)}
          error={fieldError(add.error, "name")}
        />
        <EmailField
          autoComplete="off"
          value={email}
          onChange={(event) => setEmail(event.target.value)}
          error={fieldError(add.error, "email")}
        />
      </div>
      <HoldingsFields value={holdings} onChange={setHoldings} refusal={add.error} />
    </FormDialog>
  );
}
