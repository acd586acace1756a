import type { ComponentProps, ReactNode } from "react";
import { fieldError } from "@/components/api/api-error";
import { SelectField, TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import type { Dataset, PublishDataset } from "@/lib/contracts/dataset";
import type { Refusal } from "@/lib/contracts/result";
import type { CoverageStatus } from "@/lib/contracts/source";
import { listed } from "@/lib/domain/text/phrases";

export interface Declared {
  status: CoverageStatus;
  seen: string;
  expected: string;
  /** On this computer's clock, as its date field gives it. */
  takenAt: string;
}

export const DECLARED_FIELDS = ["coverage", "observed_at"];

const STATUSES: { value: CoverageStatus; label: string; hint: string }[] = [
  { value: "complete", label: "Complete", hint: "The file holds every row that there is." },
  {
    value: "partial",
    label: "Partial",
    hint: "Some rows are not in the file. Figures will be known subtotals, never totals.",
  },
  {
    value: "unavailable",
    label: "Unavailable",
    hint: "The data cannot be had or vouched for now. New reports will give no figure from it.",
  },
];

export function toPublication({ status, seen, expected, takenAt }: Declared): PublishDataset {
  const tally = (text: string): number | undefined =>
    status === "partial" && text ? Number(text) : undefined;
  return {
    coverage: { status, seen: tally(seen), expected: tally(expected) },
    observed_at: takenAt ? new Date(takenAt).toISOString() : undefined,
  };
}

interface CoverageFieldsProps {
  declared: Declared;
  /** A file that was just uploaded cannot be unavailable. */
  withFile?: boolean;
  refusal: Refusal | null;
  onChange: (declared: Declared) => void;
}

export function CoverageFields({ declared, withFile, refusal, onChange }: CoverageFieldsProps): ReactNode {
  const bind = (name: "seen" | "expected" | "takenAt"): ComponentProps<"input"> => ({
    value: declared[name],
    onChange: (event) => onChange({ ...declared, [name]: event.target.value }),
  });
  const statuses = STATUSES.filter(({ value }) => !withFile || value !== "unavailable");
  return (
    <>
      <SelectField
        label="Coverage"
        error={fieldError(refusal, "coverage")}
        hint={statuses.find(({ value }) => value === declared.status)?.hint}
        value={declared.status}
        onChange={({ target }) =>
          onChange({ ...declared, status: statuses[target.selectedIndex]?.value ?? declared.status })
        }
      >
        {statuses.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </SelectField>
      {declared.status === "partial" && (
        <div className="grid grid-cols-2 gap-3">
          <TextField label="Rows seen" type="number" min={0} {...bind("seen")} />
          <TextField
            label="Rows expected"
            hint="Blank if nobody knows."
            type="number"
            min={0}
            {...bind("expected")}
          />
        </div>
      )}
      {declared.status !== "unavailable" && (
        <TextField
          label="When the data was taken"
          hint={`A figure for a period that ends after this is partial. ${withFile ? "Blank means now. A file that was published before keeps its time." : "Blank keeps the time as it is."}`}
          error={fieldError(refusal, "observed_at")}
          type="datetime-local"
          max="9999-12-31T23:59"
          {...bind("takenAt")}
        />
      )}
    </>
  );
}

/** Says beforehand what a change to the dataset does to the reports that read it. */
export function StaleWarning({ dataset, children }: { dataset: Dataset; children: string }): ReactNode {
  return (
    <Notice tone="unknown" role="status">
      <Text>{children}</Text>{" "}
      {dataset.definitions.length === 0 ? (
        "No definition reads it yet."
      ) : (
        <>
          Reports of <Text className="font-semibold">{listed(dataset.definitions)}</Text> will go stale,
          including released ones, and will need to be run again.
        </>
      )}
    </Notice>
  );
}
