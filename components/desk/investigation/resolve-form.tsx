import type { ReactNode } from "react";
import { fieldError } from "@/components/api/api-error";
import { useApiMutation } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { useClock } from "@/components/ui/clock";
import { SelectField, TextAreaField, TextField } from "@/components/ui/field";
import { Form, FormRefusal } from "@/components/ui/form";
import { Notice, RefusalNotice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import type { Settled } from "@/lib/contracts/action-commands";
import type { Bundle } from "@/lib/contracts/bundle";
import { permitLives } from "@/lib/domain/investigation/assess-retry";

export interface Draft {
  system: string;
  evidence: string;
  result?: Settled;
}

interface ResolveFormProps {
  bundle: Bundle;
  draft: Draft;
  onChange: (draft: Draft) => void;
  /** The draft has been sent, or is no longer wanted. */
  onDone: () => void;
}

const RESULTS: { value: Settled; words: string }[] = [
  { value: "completed", words: "It took effect" },
  { value: "failed", words: "It did not take effect" },
];

function KeepAsNote({
  bundle,
  draft: { system, evidence },
  onDone,
}: Omit<ResolveFormProps, "onChange">): ReactNode {
  const { account } = useConsole();
  const add = useApiMutation("POST /desk/subjects/{id}/notes");
  const text = [system.trim() && `Checked ${system.trim()}.`, evidence].filter(Boolean).join("\n");
  const request = { account: account.id, params: { id: bundle.id }, body: { text } };
  return (
    <>
      <RefusalNotice refusal={add.error} />
      <div className="flex justify-end gap-2">
        <Button onClick={onDone}>Discard</Button>
        <Button
          variant="primary"
          disabled={text === ""}
          busy={add.isPending}
          onClick={() => add.mutate(request, { onSuccess: onDone })}
        >
          Keep as a note
        </Button>
      </div>
    </>
  );
}

/** Once the action can no longer be resolved, what was typed stays, and can be kept as a note. */
export function ResolveForm({ bundle, draft, onChange, onDone }: ResolveFormProps): ReactNode {
  const resolve = useApiMutation("POST /actions/{id}/resolutions");
  const live = useClock((nowMs) => permitLives(bundle.execution, nowMs));
  const open = bundle.viewer?.resolve.allowed === true;
  const correcting = bundle.status !== "unresolved";
  const { system, evidence, result } = draft;

  function onSuccess({ status }: Bundle): void {
    toast(`Resolved as ${status}`);
    onDone();
  }
  function onSubmit(): void {
    if (open && result)
      resolve.mutate({ params: { id: bundle.id }, body: { result, system, evidence } }, { onSuccess });
  }

  return (
    <Form onSubmit={onSubmit}>
      <TextField
        required
        label="System checked"
        value={system}
        onChange={(event) => onChange({ ...draft, system: event.target.value })}
        error={fieldError(resolve.error, "system")}
      />
      <TextAreaField
        required
        label="What it showed"
        value={evidence}
        onChange={(event) => onChange({ ...draft, evidence: event.target.value })}
        error={fieldError(resolve.error, "evidence")}
      />
      {open ? (
        <>
          <SelectField
            required
            label="Finding"
            value={result ?? ""}
            onChange={({ target }) =>
              onChange({ ...draft, result: RESULTS.find(({ value }) => value === target.value)?.value })
            }
          >
            <option value="">Choose…</option>
            {RESULTS.map(({ value, words }) => (
              <option key={value} value={value}>
                {words}
              </option>
            ))}
          </SelectField>
          {result === "failed" && live && (
            <Notice tone="unknown">
              Its permit is still valid, so it could take effect after you have looked.
            </Notice>
          )}
          <FormRefusal refusal={resolve.error} fields={["system", "evidence"]} />
          <div className="flex justify-end gap-2">
            {correcting && <Button onClick={onDone}>Cancel</Button>}
            <Button type="submit" variant="primary" busy={resolve.isPending}>
              {correcting ? "Correct the resolution" : "Resolve"}
            </Button>
          </div>
        </>
      ) : (
        <KeepAsNote bundle={bundle} draft={draft} onDone={onDone} />
      )}
    </Form>
  );
}
