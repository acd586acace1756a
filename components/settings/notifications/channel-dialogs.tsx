import { type ReactNode, useState } from "react";
import { fieldError } from "@/components/api/api-error";
import { useApiMutation } from "@/components/api/use-api";
import { formatCount } from "@/components/shell/format-count";
import { useConsole } from "@/components/shell/use-console";
import { SelectField, TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import type { Channel } from "@/lib/contracts/notification-channel";
import { FormDialog } from "../form-dialog";
import { SigningSecret } from "./signing-secret";

interface ChannelDialogProps {
  channel: Channel;
  onClose: () => void;
}

export function EditChannelDialog({ channel, onClose }: ChannelDialogProps): ReactNode {
  const request = { account: useConsole().account.id, params: { id: channel.id } };
  const change = useApiMutation("PATCH /notification-channels/{id}");
  const [name, setName] = useState(channel.name);
  const [url, setUrl] = useState("");
  return (
    <FormDialog
      title="Edit channel"
      verb="Save"
      request={change}
      fields={["name", "url"]}
      onSubmit={() =>
        change.mutate({ ...request, body: { name, url: url || undefined } }, { onSuccess: onClose })
      }
      onClose={onClose}
    >
      <TextField
        required
        label="Name"
        autoComplete="off"
        value={name}
        onChange={(event) => setName(event.target.value)}
        error={fieldError(change.error, "name")}
      />
      {channel.host !== null && (
        <TextField
          type="url"
          label="New address"
          hint={<Text>{`Leave it empty to keep the address at ${channel.host}.`}</Text>}
          autoComplete="off"
          spellCheck={false}
          value={url}
          onChange={(event) => setUrl(event.target.value)}
          error={fieldError(change.error, "url")}
        />
      )}
    </FormDialog>
  );
}

export function RotateSecretDialog({ channel, onClose }: ChannelDialogProps): ReactNode {
  const request = { account: useConsole().account.id, params: { id: channel.id } };
  const rotate = useApiMutation("POST /notification-channels/{id}/rotations");
  const [overlap, setOverlap] = useState("24h");
  return (
    <FormDialog
      title={<Text>{`Rotate the secret of ${channel.name}`}</Text>}
      verb="Create new secret"
      request={rotate}
      outcome={rotate.data?.secret && <SigningSecret secret={rotate.data.secret} />}
      onSubmit={() => rotate.mutate({ ...request, body: { overlap } })}
      onClose={onClose}
    >
      <SelectField
        label="The present secret stops signing"
        hint="Until then each message carries both signatures, so the receiver can change over at any moment."
        value={overlap}
        onChange={(event) => setOverlap(event.target.value)}
      >
        <option value="0s">At once</option>
        <option value="1h">In 1 hour</option>
        <option value="24h">In 1 day</option>
        <option value="7d">In 7 days</option>
      </SelectField>
      {channel.old_secret_until && (
        <Notice tone="unknown">
          The secret from before the last rotation still signs, and will stop at once.
        </Notice>
      )}
    </FormDialog>
  );
}

export function DeleteChannelDialog({ channel, onClose }: ChannelDialogProps): ReactNode {
  const request = { account: useConsole().account.id, params: { id: channel.id } };
  const remove = useApiMutation("DELETE /notification-channels/{id}");
  return (
    <FormDialog
      danger
      title={<Text>{`Delete ${channel.name}?`}</Text>}
      verb="Delete"
      request={remove}
      onSubmit={() => remove.mutate(request, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>Its deliveries leave the log with it. Any route that uses it must be changed or deleted first.</p>
      {channel.pending.count > 0 && (
        <Notice tone="unknown">
          What is still waiting ({formatCount(channel.pending)}) will never be sent.
        </Notice>
      )}
    </FormDialog>
  );
}
