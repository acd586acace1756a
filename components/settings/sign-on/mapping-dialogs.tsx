import { type ReactNode, useId, useState } from "react";
import { TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import type { MappedGroup, SignOn } from "@/lib/contracts/sign-on";
import { ASK, useSecondAdmin } from "../changes/use-second-admin";
import { FormDialog } from "../form-dialog";
import { HoldingsFields, readHoldings, type TypedHoldings } from "../people/holdings";
import { OwnLoss } from "./own-loss";
import { useMappingChange } from "./use-mapping-change";

interface DialogProps {
  signOn: SignOn;
  onClose: () => void;
}

export function MapGroupDialog({
  signOn,
  edited,
  onClose,
}: DialogProps & { edited?: MappedGroup }): ReactNode {
  const suggestions = useId();
  const [name, setName] = useState(edited?.provider_group ?? "");
  const [typed, setTyped] = useState<TypedHoldings>({
    roles: edited?.roles ?? ["reviewer"],
    groups: edited?.groups.join(", ") ?? "",
  });
  const row = { provider_group: name.trim(), ...readHoldings(typed) };
  const { opened, mapping, dialog, errorOf } = useMappingChange(signOn, { edited, row, onClose });
  const guarded = useSecondAdmin();
  const groupsError = errorOf("groups");
  const terms = (
    <>
      {opened.length === 0 ? (
        <Notice tone="unknown">
          From this first group on, anyone who signs on and is in no mapped group leaves the account. Map your
          admins’ group first.
        </Notice>
      ) : (
        <p className="text-soft">
          What you add comes at each person’s next sign-on.
          {edited && " What you take away goes at once, with the approvals that rest on it."}
        </p>
      )}
      <OwnLoss ownGroups={signOn.own_groups} before={opened} after={mapping} />
    </>
  );

  return (
    <FormDialog
      title={edited ? "Edit a mapped group" : "Map a group"}
      verb={guarded ? ASK : "Save"}
      terms={terms}
      {...dialog}
    >
      <TextField
        required
        label="Group at the provider"
        hint="Its name or id, exactly as the provider sends it. Case matters."
        autoComplete="off"
        autoCapitalize="none"
        list={suggestions}
        value={name}
        onChange={(event) => setName(event.target.value)}
        error={errorOf("provider_group")}
      />
      <datalist id={suggestions}>
        {[...new Set(signOn.own_groups)].map((group) => (
          <option key={group}>{group}</option>
        ))}
      </datalist>
      <HoldingsFields
        value={typed}
        onChange={setTyped}
        refusal={
          groupsError
            ? {
                code: "invalid-request",
                detail: groupsError,
                errors: [{ path: "groups", message: groupsError }],
              }
            : null
        }
      />
    </FormDialog>
  );
}

export function UnmapGroupDialog({
  signOn,
  edited,
  onClose,
}: DialogProps & { edited: MappedGroup }): ReactNode {
  const { opened, mapping, dialog } = useMappingChange(signOn, { edited, row: null, onClose });
  const guarded = useSecondAdmin();
  return (
    <FormDialog
      danger
      title="Remove this group from the mapping?"
      verb={guarded ? ASK : "Remove"}
      {...dialog}
    >
      <p>
        Members of <Text className="font-medium">{edited.provider_group}</Text> at once lose what only it gave
        them, and approvals that rest on that become void. Anyone left with no role leaves the account, and
        the keys that act for them are revoked.
      </p>
      <OwnLoss ownGroups={signOn.own_groups} before={opened} after={mapping} />
    </FormDialog>
  );
}
