import { Siren } from "lucide-react";
import { type ReactNode, useState } from "react";
import { fieldError } from "@/components/api/api-error";
import { useApiMutation } from "@/components/api/use-api";
import { FormDialog } from "@/components/settings/form-dialog";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { TextAreaField } from "@/components/ui/field";
import { FoldedText } from "@/components/ui/folded-text";
import { Notice } from "@/components/ui/notice";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Incident } from "@/lib/contracts/incident";
import { INCIDENTS } from "../kinds";

function CloseDialog({ incident, onClose }: { incident: Incident; onClose: () => void }): ReactNode {
  const close = useApiMutation("POST /incidents/{id}/close");
  const [note, setNote] = useState("");
  return (
    <FormDialog
      title="Close this incident?"
      verb="Close incident"
      request={close}
      fields={["note"]}
      onSubmit={() => close.mutate({ params: { id: incident.id }, body: { note } }, { onSuccess: onClose })}
      onClose={onClose}
    >
      {incident.closed && !close.isPending && (
        <Notice tone="unknown" role="alert">
          <Text>{incident.closed.by.name}</Text> has closed it meanwhile, and their note stands.
        </Notice>
      )}
      <p>
        Closing undoes no effect and settles no action, and cannot be taken back.{" "}
        {incident.kind === "unauthorized-effect" && "Actions that it was holding back may then start."}
      </p>
      <TextAreaField
        required
        label="What was found, and what was done"
        value={note}
        onChange={(event) => setNote(event.target.value)}
        error={fieldError(close.error, "note")}
      />
    </FormDialog>
  );
}

export function IncidentTag({ incident }: { incident: Incident }): ReactNode {
  if (incident.closed) return <Tag>Closed</Tag>;
  return (
    <Tag tone="fail" icon={Siren}>
      Open incident
    </Tag>
  );
}

export function IncidentCard({ incident }: { incident: Incident }): ReactNode {
  const { can } = useConsole();
  const [closing, setClosing] = useState(false);
  const { kind, detail, raised_at, closed } = incident;
  return (
    <Card
      title={INCIDENTS[kind].word}
      aside={<IncidentTag incident={incident} />}
      className={closed ? undefined : "border-fail/50"}
    >
      <p>
        <FoldedText>{detail}</FoldedText>{" "}
        <span className="text-sm text-faint">
          Raised <RelativeTime at={raised_at} />
        </span>
      </p>
      {closed ? (
        <div className="border-l-2 pl-3">
          <p className="text-sm text-faint">
            Closed by <Text>{closed.by.name}</Text> <RelativeTime at={closed.at} />
          </p>
          <FoldedText>{closed.note}</FoldedText>
        </div>
      ) : (
        <div className="flex flex-wrap items-center gap-2">
          <p className="grow basis-64 text-soft">{INCIDENTS[kind].advice}</p>
          {can("outcome.resolve") && <Button onClick={() => setClosing(true)}>Close incident</Button>}
        </div>
      )}
      {closing && <CloseDialog incident={incident} onClose={() => setClosing(false)} />}
    </Card>
  );
}
