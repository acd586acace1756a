import { type ReactNode, useState } from "react";
import { fieldError } from "@/components/api/api-error";
import { useApiList, useApiMutation } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { TextAreaField } from "@/components/ui/field";
import { FoldedText } from "@/components/ui/folded-text";
import { Form, FormRefusal } from "@/components/ui/form";
import { Loaded } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import { MoreButton } from "@/components/ui/more-button";
import { AssigneeField } from "./assignee-field";

const NOTES_PAGE = 10;

function NoteForm({ subject }: { subject: string }): ReactNode {
  const { account } = useConsole();
  const add = useApiMutation("POST /desk/subjects/{id}/notes");
  const [text, setText] = useState("");
  const request = { account: account.id, params: { id: subject }, body: { text } };
  return (
    <Form onSubmit={() => add.mutate(request, { onSuccess: () => setText("") })}>
      <TextAreaField
        required
        rows={2}
        label="Note"
        hint="Everyone here can read it. It cannot be edited."
        value={text}
        readOnly={add.isPending}
        onChange={(event) => setText(event.target.value)}
        error={fieldError(add.error, "text")}
      />
      <FormRefusal refusal={add.error} fields={["text"]} />
      <Button type="submit" busy={add.isPending} className="justify-self-end">
        Add note
      </Button>
    </Form>
  );
}

function Notes({ subject }: { subject: string }): ReactNode {
  const request = { account: useConsole().account.id, params: { id: subject }, query: { limit: NOTES_PAGE } };
  const query = useApiList("GET /desk/subjects/{id}/notes", request, (page) => page);
  return (
    <Loaded query={query} what="the notes">
      {(notes) => (
        <>
          <ul aria-label="Notes" className="empty:hidden">
            {notes.map(({ id, by, at, text }) => (
              <li key={id} className="border-t py-2 last:pb-0">
                <p className="text-sm text-faint">
                  <Text className="font-medium text-soft">{by.name}</Text> · <RelativeTime at={at} />
                </p>
                <FoldedText room={400}>{text}</FoldedText>
              </li>
            ))}
          </ul>
          {notes.length === 0 && <p className="border-t pt-2 text-faint">No notes yet.</p>}
          <MoreButton query={query}>Show earlier notes</MoreButton>
        </>
      )}
    </Loaded>
  );
}

export function HandlingCard({ subject }: { subject: string }): ReactNode {
  const { can } = useConsole();
  return (
    <Card title="Who is on it">
      <AssigneeField subject={subject} />
      {can("outcome.resolve") && <NoteForm subject={subject} />}
      <Notes subject={subject} />
    </Card>
  );
}
