import clsx from "clsx";
import { OctagonPause, Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import { fieldError } from "@/components/api/api-error";
import { useApiMutation } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { usePulse } from "@/components/shell/use-pulse";
import { Button } from "@/components/ui/button";
import { TextAreaField } from "@/components/ui/field";
import { Loaded } from "@/components/ui/states";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Halt } from "@/lib/contracts/account";
import { FormDialog } from "../form-dialog";
import { PANEL_CLASS, ReadOnly, Section } from "../section";

function HaltDialog({ halted, onClose }: { halted: boolean; onClose: () => void }): ReactNode {
  const { account } = useConsole();
  const pulse = usePulse();
  const set = useApiMutation("PUT /halt");
  const [reason, setReason] = useState("");

  function onSuccess(): void {
    void pulse.refetch();
    onClose();
  }
  return (
    <FormDialog
      danger={halted}
      title={<Text>{`${halted ? "Halt" : "Resume"} ${account.name}?`}</Text>}
      verb={halted ? "Halt" : "Resume"}
      request={set}
      fields={["reason"]}
      onSubmit={() => set.mutate({ account: account.id, body: { halted, reason } }, { onSuccess })}
      onClose={onClose}
    >
      <p>
        {halted
          ? "No action can start until someone resumes. Those that have started are not stopped."
          : "Every action that is authorized can start at once."}
      </p>
      <TextAreaField
        required
        label="Reason"
        hint="Everyone in the account can read it."
        value={reason}
        onChange={(event) => setReason(event.target.value)}
        error={fieldError(set.error, "reason")}
      />
    </FormDialog>
  );
}

function HaltState({ halt: { halted, by, at, reason } }: { halt: Halt }): ReactNode {
  const { can } = useConsole();
  // What was asked for, so that a colleague's change cannot turn an open dialog into its opposite.
  const [wanted, setWanted] = useState<boolean | null>(null);
  return (
    <div className={clsx(PANEL_CLASS, "flex flex-wrap items-center gap-3 px-4 py-3")}>
      <Tag tone={halted ? "fail" : "pass"}>{halted ? "Halted" : "Running"}</Tag>
      <p className="min-w-0 grow basis-48 text-soft">
        {by && at ? (
          <>
            {halted ? "Halted" : "Resumed"} by <Text>{by.name}</Text> <RelativeTime at={at} />:{" "}
            <Text>{reason ?? ""}</Text>
          </>
        ) : (
          "Authorized actions can start."
        )}
      </p>
      {can("account.halt") ? (
        <Button variant={halted ? "primary" : "secondary"} onClick={() => setWanted(!halted)}>
          {halted ? <Play /> : <OctagonPause className="text-fail" />}
          {halted ? "Resume" : "Halt the account"}
        </Button>
      ) : (
        <ReadOnly />
      )}
      {wanted !== null && <HaltDialog halted={wanted} onClose={() => setWanted(null)} />}
    </div>
  );
}

export function HaltSection(): ReactNode {
  return (
    <Section title="Halt" lead="Stops every start in this account. Proposing and reviewing go on.">
      <Loaded query={usePulse()} what="the halt switch">
        {({ halt }) => <HaltState halt={halt} />}
      </Loaded>
    </Section>
  );
}
