import { Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import { fieldError } from "@/components/api/api-error";
import { setUrlParams } from "@/components/shell/url-params";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { labelOf } from "@/components/ui/wording";
import { readStudyQuery, type TypedStudyQuery } from "@/lib/domain/study/read-study-query";

const FIELDS = ["seed", "episodes"] as const;

export function StudyForm({ inUrl }: { inUrl: Required<TypedStudyQuery> }): ReactNode {
  // Edits lapse when the URL moves on. A `key` would do that too, but would take the focus away.
  const base = JSON.stringify(inUrl);
  const [edit, setEdit] = useState({ base, typed: inUrl });
  if (edit.base !== base) setEdit({ base, typed: inUrl });
  const { typed } = edit;
  const [submitted, setSubmitted] = useState(false);
  const query = readStudyQuery(submitted ? typed : inUrl);

  function run(): void {
    const valid = readStudyQuery(typed).ok;
    setSubmitted(!valid);
    if (valid) setUrlParams(typed, "push");
  }

  return (
    <Form onSubmit={run} className="w-full sm:w-88">
      <div className="grid grid-cols-[1fr_1fr_auto] items-start gap-2">
        {FIELDS.map((name) => (
          <TextField
            key={name}
            label={labelOf(name)}
            inputMode="numeric"
            autoComplete="off"
            value={typed[name]}
            error={query.ok ? undefined : fieldError(query.refusal, name)}
            onChange={({ target }) => setEdit({ base, typed: { ...typed, [name]: target.value.trim() } })}
          />
        ))}
        <Button type="submit" variant="primary" className="mt-6">
          <Play /> Run
        </Button>
      </div>
    </Form>
  );
}
