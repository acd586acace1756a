import { type ReactNode, useState } from "react";
import { useApi } from "@/components/api/use-api";
import { localTime, TimeField } from "@/components/records/subject/time-field";
import { UrlChoice } from "@/components/records/url-choice";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Field, TextField } from "@/components/ui/field";
import { labelOf } from "@/components/ui/wording";
import type { AuditFilter } from "@/lib/contracts/audit";
import { LIMITS } from "@/lib/contracts/limits";
import type { EntryKind } from "@/lib/contracts/log";
import { escapeHidden } from "@/lib/domain/text/hidden-characters";

const KINDS: Record<EntryKind, string> = {
  "case-event": "Actions, reports, statements",
  "account-event": "Settings, people, keys",
  publication: "Published sources",
  observation: "Observations",
  incident: "Incidents",
  "incident-closing": "Closed incidents",
  "desk-note": "Desk notes",
  "run-answer": "Answers in runs",
  "run-grade": "Grades of runs",
};

export type Filters = Omit<AuditFilter, "limit" | "cursor">;

const isKind = (kind: string | undefined): kind is EntryKind =>
  kind !== undefined && Object.hasOwn(KINDS, kind);

export function useFilters(): Filters {
  const params = useUrlParams();
  const given = (name: keyof Filters): string | undefined => params.get(name) || undefined;
  const kind = given("kind");
  return {
    kind: isKind(kind) ? kind : undefined,
    type: given("type"),
    by: given("by"),
    case: given("case"),
    target: given("target"),
    since: given("since"),
    until: given("until"),
  };
}

export function clearFilters(): void {
  setUrlParams(
    { kind: null, type: null, by: null, case: null, target: null, since: null, until: null },
    "push",
  );
}

interface TypedFilterProps {
  param: "case" | "target";
  given: string | undefined;
  label: string;
  placeholder: string;
  maxLength: number;
  error?: string;
}

/** Half an id or target means nothing, so what is typed counts once the field is left or Enter is pressed. */
function TypedFilter({ param, given = "", ...field }: TypedFilterProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  function apply(): void {
    if (typed !== null) setUrlParams({ [param]: typed.trim() }, "push");
    setTyped(null);
  }
  return (
    <TextField
      {...field}
      spellCheck={false}
      value={typed ?? given}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={apply}
      onKeyDown={({ key }) => key === "Enter" && apply()}
    />
  );
}

export function EventFilters({ filters }: { filters: Filters }): ReactNode {
  const { data, isError } = useApi("GET /audit/choices", { account: useConsole().account.id });
  const kinds = Object.entries(KINDS).map(([value, label]) => ({ value, label }));
  const types = (data?.types ?? []).map((value) => ({ value, label: labelOf(value.replace(".", " ")) }));
  const names = (data?.names ?? []).map((value) => ({ value, label: escapeHidden(value) }));
  return (
    <div
      role="search"
      className="grid grid-cols-2 gap-2 max-sm:*:nth-last-[-n+3]:col-span-2 sm:grid-cols-3 xl:grid-cols-[repeat(5,1fr)_12.5rem_12.5rem]"
    >
      <Field label="About">
        {(control) => <UrlChoice {...control} param="kind" none="Anything" choices={kinds} />}
      </Field>
      <Field label="Event">
        {(control) => (
          <UrlChoice {...control} param="type" none="Any event" choices={types} failed={isError} />
        )}
      </Field>
      <Field label="Who">
        {(control) => <UrlChoice {...control} param="by" none="Anyone" choices={names} failed={isError} />}
      </Field>
      <TypedFilter
        param="case"
        given={filters.case}
        label="Case"
        placeholder="Its id"
        maxLength={LIMITS.nameChars}
        error={filters.case && !/^[a-z]{3}_\w+$/.test(filters.case) ? "Give an id, such as act_…" : undefined}
      />
      <TypedFilter
        param="target"
        given={filters.target}
        label="Target"
        placeholder="Exactly"
        maxLength={LIMITS.targetChars}
      />
      {(["since", "until"] as const).map((end) => (
        <TimeField
          key={end}
          type="datetime-local"
          label={end === "since" ? "From" : "Before"}
          min="1970-01-02T00:00"
          max="9999-12-30T00:00"
          value={localTime(filters[end])}
          onSettle={(time) => setUrlParams({ [end]: time && new Date(time).toISOString() })}
        />
      ))}
    </div>
  );
}
