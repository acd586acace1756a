import { type ChangeEvent, type ReactNode, useState } from "react";
import { fieldError } from "@/components/api/api-error";
import { useApiMutation } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { TextAreaField, TextField } from "@/components/ui/field";
import { FormRefusal } from "@/components/ui/form";
import { readAddresses } from "./read-addresses";

const BLANK = { text: "", title: "", sender: "", recipients: "", sent_at: "" };

interface Bound {
  value: string;
  error: string | undefined;
  onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => void;
}

export function PasteDialog({
  onAdded,
  onClose,
}: {
  onAdded: (id: string) => void;
  onClose: () => void;
}): ReactNode {
  const { account } = useConsole();
  const [typed, setTyped] = useState(BLANK);
  const add = useApiMutation("POST /materials");
  const [sender, secondSender] = readAddresses(typed.sender);

  const bind = (name: keyof typeof BLANK): Bound => ({
    value: typed[name],
    error: fieldError(add.error, name),
    onChange: ({ target }) => setTyped({ ...typed, [name]: target.value }),
  });

  function submit(): void {
    if (secondSender) return;
    const body = {
      text: typed.text,
      title: typed.title.trim() || undefined,
      sender,
      recipients: readAddresses(typed.recipients),
      sent_at: typed.sent_at ? new Date(typed.sent_at).toISOString() : undefined,
    };
    add.mutate({ account: account.id, body }, { onSuccess: ({ id }) => onAdded(id) });
  }

  return (
    <Dialog
      wide
      title="Paste text"
      onSubmit={submit}
      onClose={onClose}
      footer={
        <>
          <p className="mr-auto text-sm text-faint">It cannot be edited afterwards.</p>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={add.isPending}>
            Add material
          </Button>
        </>
      }
    >
      <TextAreaField label="Text" required rows={8} {...bind("text")} />
      <div className="grid gap-3 md:grid-cols-2">
        <TextField
          label="Sender (optional)"
          placeholder="Name <name@example.com>"
          hint="Left empty, these are your own words. Anyone else is the sender on your word."
          {...bind("sender")}
          {...(secondSender && { error: "Give one sender. Put quotation marks round a name with a comma." })}
        />
        <TextField
          label="Recipients (optional)"
          hint="Email addresses, with commas between."
          {...bind("recipients")}
        />
        <TextField label="Title (optional)" {...bind("title")} />
        <TextField
          label="Sent at (optional)"
          type="datetime-local"
          max="9999-12-31T23:59"
          hint="In your time zone. Left empty, it is now."
          {...bind("sent_at")}
        />
      </div>
      <FormRefusal refusal={add.error} fields={Object.keys(BLANK)} />
    </Dialog>
  );
}
