import { type ReactNode, useState } from "react";
import { fieldError } from "@/components/api/api-error";
import { useApiMutation } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { SelectField, TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import type { ChannelKind, ChannelWithSecret } from "@/lib/contracts/notification-channel";
import { FormDialog } from "../form-dialog";
import { KINDS } from "./names";
import { SigningSecret } from "./signing-secret";

const KIND_ORDER: ChannelKind[] = ["slack", "email", "webhook"];

const HINTS: Record<ChannelKind, string> = {
  slack: "Everyone in the Slack channel reads each summary, whether or not they can sign in here.",
  email: "Writes to the people of this account, each about what they could act on.",
  webhook: "Posts signed JSON to a program of yours, and tries again for about a day.",
};

export function NewChannelDialog({
  canEmail,
  onClose,
}: {
  canEmail: boolean;
  onClose: () => void;
}): ReactNode {
  const account = useConsole().account.id;
  const create = useApiMutation("POST /notification-channels");
  const [kind, setKind] = useState<ChannelKind>("slack");
  const [name, setName] = useState("");
  const [url, setUrl] = useState("");

  function onSuccess(made: ChannelWithSecret): void {
    if (made.secret !== null) return;
    toast(`Added ${made.name}. It gets nothing until a route names it.`);
    onClose();
  }
  const body = { kind, name, url: kind === "email" ? undefined : url };
  return (
    <FormDialog
      title="New channel"
      verb="Add channel"
      request={create}
      fields={["name", "url", "kind"]}
      outcome={create.data?.secret && <SigningSecret secret={create.data.secret} />}
      onSubmit={() => create.mutate({ account, body }, { onSuccess })}
      onClose={onClose}
    >
      <TextField
        required
        label="Name"
        hint="Such as #approvals or Ticket system."
        autoComplete="off"
        value={name}
        onChange={(event) => setName(event.target.value)}
        error={fieldError(create.error, "name")}
      />
      <SelectField
        label="Kind"
        hint={HINTS[kind]}
        value={kind}
        onChange={(event) => {
          create.reset();
          setKind(KIND_ORDER[event.target.selectedIndex] ?? kind);
        }}
        error={fieldError(create.error, "kind")}
      >
        {KIND_ORDER.map((each) => (
          <option key={each} value={each}>
            {KINDS[each].word}
          </option>
        ))}
      </SelectField>
      {kind === "email" && !canEmail && !create.error && (
        <Notice tone="unknown" role="status">
          Whoever runs this server must first set <code>OBLIGO_SMTP_URL</code> and{" "}
          <code>OBLIGO_MAIL_FROM</code>.
        </Notice>
      )}
      {kind !== "email" && (
        <TextField
          required
          type="url"
          label="Address"
          hint={`${kind === "slack" ? "The incoming webhook’s URL, from your Slack app. " : ""}It is kept encrypted, and only its host is shown again.`}
          autoComplete="off"
          spellCheck={false}
          value={url}
          onChange={(event) => setUrl(event.target.value)}
          error={fieldError(create.error, "url")}
        />
      )}
    </FormDialog>
  );
}
