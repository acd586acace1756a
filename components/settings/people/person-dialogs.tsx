import { type ReactNode, useState } from "react";
import { useApiMutation } from "@/components/api/use-api";
import { LostPasskeys } from "@/components/passkeys/lost-passkeys";
import { useConsole } from "@/components/shell/use-console";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import { toast } from "@/components/ui/toast";
import type { Person } from "@/lib/contracts/person";
import { addsTo } from "@/lib/domain/account/holdings";
import { ASK, useSecondAdmin } from "../changes/use-second-admin";
import { FormDialog } from "../form-dialog";
import { FollowsMapping } from "../sign-on/follows-mapping";
import { HoldingsFields, readHoldings } from "./holdings";
import { LinkToSend } from "./link-to-send";

interface PersonDialogProps {
  person: Person;
  onClose: () => void;
}

export function EditPersonDialog({ person, onClose }: PersonDialogProps): ReactNode {
  const { me, account } = useConsole();
  const update = useApiMutation("PATCH /people/{id}");
  const guarded = useSecondAdmin();
  const [opened] = useState({ roles: person.roles, groups: person.groups.join(", ") });
  const [typed, setTyped] = useState(opened);
  const { roles, groups } = readHoldings(typed);
  // Only what was touched, so that editing groups cannot hand back a role that a colleague just took away.
  const body = {
    roles: typed.roles === opened.roles ? undefined : roles,
    groups: typed.groups === opened.groups ? undefined : groups,
  };
  const losesSay =
    person.roles.includes("reviewer") &&
    (!roles.includes("reviewer") || person.groups.some((group) => !groups.includes(group)));

  function onSuccess(): void {
    toast(`Saved the roles and groups of ${person.name}.`);
    onClose();
  }
  return (
    <FormDialog
      title={<Text>{`Edit ${person.name}`}</Text>}
      verb={guarded && addsTo(person, { roles, groups }) ? ASK : "Save"}
      request={update}
      fields={["groups"]}
      onSubmit={() => update.mutate({ account: account.id, params: { id: person.id }, body }, { onSuccess })}
      onClose={onClose}
    >
      <HoldingsFields value={typed} onChange={setTyped} refusal={update.error} />
      <FollowsMapping person={person} />
      {losesSay && (
        <Notice tone="unknown">
          Approvals that rest on what you take away become void, unless their action has started.
        </Notice>
      )}
      {person.id === me.id && !roles.includes("admin") && (
        <Notice tone="unknown">
          You are giving up your own admin role. Only another admin can give it back.
        </Notice>
      )}
      <LostPasskeys person={person} />
    </FormDialog>
  );
}

export function RemovePersonDialog({ person, onClose }: PersonDialogProps): ReactNode {
  const { me, account } = useConsole();
  const update = useApiMutation("PATCH /people/{id}");
  const self = person.id === me.id;

  function onSuccess(): void {
    if (self) location.assign("/");
    toast(`Removed ${person.name}.`);
    onClose();
  }
  return (
    <FormDialog
      danger
      title={<Text>{self ? `Leave ${account.name}?` : `Remove ${person.name}?`}</Text>}
      verb={self ? "Leave" : "Remove"}
      request={update}
      onSubmit={() =>
        update.mutate({ account: account.id, params: { id: person.id }, body: { roles: [] } }, { onSuccess })
      }
      onClose={onClose}
    >
      <p>
        <Text className="font-medium">{person.email}</Text> loses access to this account at once, and their
        approvals of actions that have not started become void. {!self && "Their sign-ins end. "}Keys that act
        for them are revoked. The history keeps what they did.
      </p>
      {self && <Notice tone="unknown">Only another admin of this account can let you back in.</Notice>}
    </FormDialog>
  );
}

export function PasswordLinkDialog({ person, onClose }: PersonDialogProps): ReactNode {
  const account = useConsole().account.id;
  const make = useApiMutation("POST /people/{id}/password-links");
  const guarded = useSecondAdmin();
  return (
    <FormDialog
      title={<Text>{`${person.invited ? "New invitation" : "Reset link"} for ${person.name}`}</Text>}
      verb={guarded ? ASK : "Create link"}
      request={make}
      outcome={make.data && <LinkToSend link={make.data} email={person.email} />}
      onSubmit={() => make.mutate({ account, params: { id: person.id } })}
      onClose={onClose}
    >
      <p>
        The link lets them choose a password, and any earlier link stops working.
        {!person.invited && " Their present password works until they use it."}
      </p>
    </FormDialog>
  );
}
