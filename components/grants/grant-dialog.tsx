import { type KeyboardEvent, type ReactNode, useMemo, useState } from "react";
import { fieldError } from "@/components/api/api-error";
import { useApi, useApiMutation } from "@/components/api/use-api";
import { ConfirmButtons } from "@/components/review/decide/confirm-buttons";
import { Dialog } from "@/components/ui/dialog";
import { SelectField, TextField } from "@/components/ui/field";
import { FormRefusal } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import { useDebounced } from "@/components/ui/use-debounced";
import { exactSpan } from "@/components/ui/wording";
import type { Bundle } from "@/lib/contracts/bundle";
import { durationMs } from "@/lib/contracts/duration";
import type { CreateGrant } from "@/lib/contracts/grant";
import { counted } from "@/lib/domain/text/phrases";
import { GrantEffect } from "./grant-effect";
import { GrantScope } from "./grant-scope";

const LIFETIMES = ["15m", "1h", "8h", "24h", "7d", "30d"];

/** No single key approves, so Enter in a field does not send the form. Ctrl+Enter still does. */
function holdEnter(event: KeyboardEvent): void {
  if (event.key === "Enter") event.preventDefault();
}

const CODE = {
  autoComplete: "off",
  autoCapitalize: "none",
  spellCheck: false,
  className: "font-mono",
  onKeyDown: holdEnter,
};

/** It starts as narrow as it can be. It can be created only once the preview is of exactly what is typed. */
export function GrantDialog({ bundle, onClose }: { bundle: Bundle; onClose: () => void }): ReactNode {
  const { account, actor } = bundle;
  const { operation } = bundle.proposed_action;
  const [target, setTarget] = useState(bundle.proposed_action.target);
  const [when, setWhen] = useState("");
  const [lifetime, setLifetime] = useState("1h");
  const [uses, setUses] = useState("10");

  const typed = useMemo(
    (): CreateGrant => ({
      actor,
      operation,
      target,
      when: when.trim() || undefined,
      expires_in: lifetime,
      max_uses: uses.trim() === "" ? undefined : Number(uses),
    }),
    [actor, operation, target, when, lifetime, uses],
  );
  const body = useDebounced(typed);
  const usesValid = /^([1-9]\d{0,8})?$/.test(uses.trim());
  const preview = useApi("POST /grants/preview", { account, body }, { enabled: usesValid, gcTime: 0 });
  const create = useApiMutation("POST /grants");
  const previewed = body === typed && usesValid && preview.isSuccess;
  const refusal = preview.error ?? (create.variables?.body === body ? create.error : null);

  function onSuccess(): void {
    toast(`Granted: ${actor} may run ${operation}`);
    onClose();
  }

  return (
    <Dialog
      title="Grant actions like this in advance?"
      onClose={onClose}
      onSubmit={() => create.mutate({ account, body }, { onSuccess })}
      footer={
        <ConfirmButtons onCancel={onClose} busy={create.isPending} disabled={!previewed}>
          Create grant
        </ConfirmButtons>
      }
    >
      {bundle.proposed_action.target.endsWith("*") && (
        <Notice tone="unknown">
          This action’s own target ends in *, which in a grant stands for any text.
        </Notice>
      )}
      <TextField
        {...CODE}
        label="Target"
        hint="End it with * to cover every target that starts that way."
        value={target}
        onChange={(event) => setTarget(event.target.value)}
        error={fieldError(refusal, "target")}
      />
      <TextField
        {...CODE}
        label="Only when"
        hint="Optional. A condition as in a rule, such as payload.amount <= 300."
        value={when}
        onChange={(event) => setWhen(event.target.value)}
        error={fieldError(refusal, "when")}
      />
      <div className="grid grid-cols-2 gap-3">
        <SelectField label="Lasts" value={lifetime} onChange={(event) => setLifetime(event.target.value)}>
          {LIFETIMES.map((each) => (
            <option key={each} value={each}>
              {exactSpan(durationMs(each))}
            </option>
          ))}
        </SelectField>
        <TextField
          label="Uses"
          hint="Empty for no limit."
          inputMode="numeric"
          onKeyDown={holdEnter}
          value={uses}
          onChange={(event) => setUses(event.target.value)}
          error={usesValid ? undefined : "Give a whole number from 1 to 999,999,999, or nothing."}
        />
      </div>
      {usesValid && (
        <div role="status" className="min-h-32 space-y-2 rounded-md bg-well px-3 py-2">
          <p className="text-soft">
            <GrantScope {...typed} when={typed.when ?? null} />,{" "}
            {typed.max_uses === undefined
              ? "any number of times"
              : `up to ${counted(typed.max_uses, "time")}`}{" "}
            within {exactSpan(durationMs(lifetime))}. Each counts as approved by you.
          </p>
          {previewed ? (
            <GrantEffect preview={preview.data} maxUses={body.max_uses} />
          ) : (
            !preview.error && <p className="text-faint">Counting the waiting actions…</p>
          )}
        </div>
      )}
      {usesValid && <FormRefusal refusal={refusal} fields={["target", "when"]} />}
    </Dialog>
  );
}
