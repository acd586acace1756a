import type { ReactNode } from "react";
import { fieldError } from "@/components/api/api-error";
import { PageLink } from "@/components/datasets/page-link";
import { TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Segmented } from "@/components/ui/segmented";
import { Text } from "@/components/ui/text";
import type { Refusal } from "@/lib/contracts/result";
import { sizeInWords } from "../../collections/collection-marks";
import { cohortChoice } from "../cohort-origin";
import { ChoiceField } from "./choice-field";
import type { Choices, Draft } from "./draft";

const KINDS = [
  { value: "collection", label: "A collection" },
  { value: "runs", label: "Own runs" },
  { value: "cohort", label: "Another cohort" },
] as const;

const ENDS = [
  { end: "since", label: "First seen from (optional)" },
  { end: "until", label: "First seen before (optional)" },
] as const;

interface SourceFieldsProps {
  draft: Draft;
  choices: Choices;
  refusal: Refusal | null;
  change: (part: Partial<Draft>) => void;
}

function Which({ draft, choices: { collections, cohorts }, refusal, change }: SourceFieldsProps): ReactNode {
  switch (draft.kind) {
    case "collection":
      return (
        <ChoiceField
          label="Collection"
          hint={collections.length === 0 && <PageLink to="/traces/collections">Import traces first</PageLink>}
          error={fieldError(refusal, "source.name")}
          value={draft.collection}
          choices={collections.map(({ name, traces }) => ({
            value: name,
            label: `${name} (${sizeInWords(traces)})`,
          }))}
          onChange={(collection) => change({ collection })}
        />
      );
    case "runs":
      return (
        <TextField
          label="Agent (optional)"
          hint="The runs that went through this account’s gate. Leave it empty for those of every agent."
          error={fieldError(refusal, "source.actor")}
          value={draft.actor}
          onChange={({ target }) => change({ actor: target.value })}
        />
      );
    case "cohort":
      return (
        <ChoiceField
          label="Cohort"
          hint="Exactly its traces, as they stood when it was made."
          error={fieldError(refusal, "source.id")}
          value={draft.cohort}
          choices={cohorts.map(cohortChoice)}
          onChange={(cohort) => change({ cohort })}
        />
      );
  }
}

export function SourceFields(props: SourceFieldsProps): ReactNode {
  const { draft, refusal, change } = props;
  const whole = refusal?.errors?.find(({ path }) => path === "source");
  return (
    <>
      <Segmented label="Source" value={draft.kind} choices={KINDS} onChange={(kind) => change({ kind })} />
      <Which {...props} />
      {draft.kind !== "cohort" && (
        <div className="grid grid-cols-1 gap-x-3 gap-y-1 sm:grid-cols-2">
          {ENDS.map(({ end, label }) => (
            <TextField
              key={end}
              type="datetime-local"
              label={label}
              error={fieldError(refusal, `source.${end}`)}
              min={(end === "until" && draft.since) || "1970-01-02T00:00"}
              max="9999-01-01T00:00"
              value={draft[end]}
              onChange={({ target }) => change({ [end]: target.value })}
            />
          ))}
          <p className="col-span-full text-sm text-faint">
            When a trace first reached Obligo, in your time zone, and not the times inside it.
          </p>
        </div>
      )}
      {whole && (
        <Notice tone="fail" role="alert">
          <Text>{`This source ${whole.message}.`}</Text>
        </Notice>
      )}
    </>
  );
}
