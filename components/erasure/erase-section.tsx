import { type ReactNode, useState } from "react";
import { useApiMutation } from "@/components/api/use-api";
import { PANEL_CLASS, ReadOnly, Section } from "@/components/settings/section";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { SelectField, TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { RefusalNotice } from "@/components/ui/notice";
import { SubjectKind } from "@/lib/contracts/erasure";
import { EraseDialog } from "./erase-dialog";
import { SUBJECTS } from "./erasure-words";
import { HoldDialog } from "./hold-dialog";

function SubjectForm(): ReactNode {
  const account = useConsole().account.id;
  const params = useUrlParams();
  const kind = SubjectKind.catch("case").parse(params.get("kind"));
  // What is typed stays out of the address, since it may be the very thing that is to be erased.
  const [edited, setEdited] = useState<string>();
  const typed = edited ?? params.get("id") ?? "";
  const [holding, setHolding] = useState(false);
  const preview = useApiMutation("POST /erasures/preview");
  const subject = { kind, id: kind === "target" ? typed : typed.trim() };

  function change(id: string, to = kind): void {
    setEdited(id);
    setUrlParams({ kind: to, id: null });
    preview.reset();
  }
  return (
    <>
      <Form className={`${PANEL_CLASS} p-4`} onSubmit={() => preview.mutate({ account, body: subject })}>
        <div className="grid gap-3 md:grid-cols-[12rem_minmax(0,1fr)]">
          <SelectField
            label="What"
            value={kind}
            onChange={({ target }) => change(typed, SubjectKind.parse(target.value))}
          >
            {SubjectKind.options.map((each) => (
              <option key={each} value={each}>
                {SUBJECTS[each].name}
              </option>
            ))}
          </SelectField>
          <TextField
            label={SUBJECTS[kind].field}
            hint={SUBJECTS[kind].covers}
            value={typed}
            autoComplete="off"
            spellCheck={false}
            onChange={({ target }) => change(target.value)}
          />
        </div>
        <RefusalNotice refusal={preview.error} />
        <div className="flex flex-wrap justify-end gap-2">
          <Button disabled={subject.id === ""} onClick={() => setHolding(true)}>
            Place a hold
          </Button>
          <Button type="submit" variant="primary" disabled={subject.id === ""} busy={preview.isPending}>
            Preview the erasure
          </Button>
        </div>
      </Form>
      {preview.data && (
        <EraseDialog
          subject={subject}
          preview={preview.data}
          onClose={(erased) => change(erased ? "" : typed)}
        />
      )}
      {holding && <HoldDialog subject={subject} onClose={() => setHolding(false)} />}
    </>
  );
}

export function EraseSection(): ReactNode {
  const mayErase = useConsole().can("account.manage");
  return (
    <Section
      title="Erase or hold"
      lead="An erasure removes the content for good. What happened, when and by whom stays, and every proof still verifies."
      actions={!mayErase && <ReadOnly />}
    >
      {mayErase && <SubjectForm />}
    </Section>
  );
}
