import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { fieldError } from "@/components/api/api-error";
import { newRequestId } from "@/components/api/request-id";
import { useApiMutation } from "@/components/api/use-api";
import { PageLink } from "@/components/datasets/page-link";
import { useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Button, buttonClass } from "@/components/ui/button";
import { Card, StepNumber } from "@/components/ui/card";
import { TextField } from "@/components/ui/field";
import { Form, FormRefusal } from "@/components/ui/form";
import { Text } from "@/components/ui/text";
import { LIMITS } from "@/lib/contracts/limits";
import { escapeHidden } from "@/lib/domain/text/hidden-characters";
import { listed } from "@/lib/domain/text/phrases";
import { cohortPath } from "../cohort-origin";
import { ChoiceField } from "./choice-field";
import { type Choices, type Draft, firstDraft, newSetParams, suggestedName, toRequest } from "./draft";
import { SourceFields } from "./source-fields";

export function CohortForm({ choices }: { choices: Choices }): ReactNode {
  const { account, href } = useConsole();
  const router = useRouter();
  const params = useUrlParams();
  // Until it is touched, the form follows the choices, which may arrive first from a cache that is out of date.
  const [changes, setChanges] = useState<Partial<Draft>>({});
  const draft = { ...firstDraft(params, choices), ...changes };
  // The same form sent twice, after a lost answer, is one cohort. A changed form is another.
  const [requestId, setRequestId] = useState(newRequestId);
  const create = useApiMutation("POST /cohorts");
  const { sets } = choices;

  function change(part: Partial<Draft>): void {
    setChanges({ ...draft, ...part });
    setRequestId(newRequestId());
    if (create.isError) create.reset();
  }

  function submit(): void {
    setChanges(draft);
    create.mutate(
      { account: account.id, body: { ...toRequest(draft, choices), request_id: requestId } },
      { onSuccess: (cohort) => router.push(href(cohortPath(cohort))) },
    );
  }

  const writeSet = {
    to: "/traces/properties/new",
    params: newSetParams(draft, choices),
  };
  const ids = sets.find(({ name }) => name === draft.properties)?.document.properties.map(({ id }) => id);
  return (
    <Form onSubmit={submit} className="w-full max-w-2xl p-4 md:px-6">
      <Card title="Which traces" mark={<StepNumber number={1} />}>
        <SourceFields {...{ draft, choices, change }} refusal={create.error} />
      </Card>
      <Card
        title="Judged by what"
        mark={<StepNumber number={2} />}
        aside={sets.length > 0 && <PageLink {...writeSet}>Write a new set</PageLink>}
      >
        {sets.length === 0 ? (
          <>
            <p className="text-soft">
              This account has no property set yet. A property says what must hold in every run, such as “an
              order is read before it is refunded”.
            </p>
            <PageLink {...writeSet} className={buttonClass({ variant: "primary" })}>
              Write the first properties
            </PageLink>
          </>
        ) : (
          <ChoiceField
            label="Property set"
            hint={ids && <Text>{`It checks ${listed(ids)}.`}</Text>}
            error={fieldError(create.error, "properties")}
            value={draft.properties}
            choices={sets.map(({ name, version }) => ({ value: name, label: `${name}, version ${version}` }))}
            onChange={(properties) => change({ properties })}
          />
        )}
      </Card>
      <Card title="What to call it" mark={<StepNumber number={3} />}>
        <TextField
          label="Name (optional)"
          error={fieldError(create.error, "name")}
          placeholder={escapeHidden(suggestedName(draft, choices))}
          maxLength={LIMITS.nameChars}
          value={draft.name}
          onChange={({ target }) => change({ name: target.value })}
        />
      </Card>
      <FormRefusal refusal={create.error} fields={["name", "source", "properties"]} />
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <Button
          type="submit"
          variant="primary"
          disabled={sets.length === 0}
          busy={create.isPending || create.isSuccess}
        >
          Make the cohort
        </Button>
        <p className="text-sm text-faint">Its traces and the version of its properties are then fixed.</p>
      </div>
    </Form>
  );
}
