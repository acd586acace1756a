import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { SearchBox } from "@/components/review/queue/search-box";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { CheckboxField, CONTROL_CLASS } from "@/components/ui/field";
import { LIMITS } from "@/lib/contracts/limits";
import type { ReportFilter } from "@/lib/contracts/report";
import { DELIVERIES, EXECUTIONS, RELEASES } from "../report-states";

export type Filters = Omit<ReportFilter, "limit" | "cursor">;

function among<Key extends string>(known: Record<Key, unknown>, value: string | null): Key | undefined {
  const isKnown = (key: string): key is Key => Object.hasOwn(known, key);
  return value !== null && isKnown(value) ? value : undefined;
}

export function useFilters(): Filters {
  const params = useUrlParams();
  return {
    q: params.get("q") || undefined,
    definition: params.get("definition") || undefined,
    execution: among(EXECUTIONS, params.get("execution")),
    release: among(RELEASES, params.get("release")),
    delivery: among(DELIVERIES, params.get("delivery")),
    audience: among({ me: true }, params.get("audience")),
  };
}

export function clearFilters(filters: Filters): void {
  setUrlParams(Object.fromEntries(Object.keys(filters).map((name) => [name, null])), "push");
}

interface ChoiceProps {
  name: keyof Filters;
  filters: Filters;
  choices: Record<string, { word: string }>;
}

function Choice({ name, filters, choices }: ChoiceProps): ReactNode {
  const value = filters[name] ?? "";
  return (
    <select
      aria-label={`Filter by ${name}`}
      value={value}
      onChange={({ target }) => setUrlParams({ [name]: target.value }, "push")}
      className={`${CONTROL_CLASS} h-8 w-36 max-md:h-10 max-md:grow`}
    >
      <option value="">Any {name}</option>
      {Object.entries(choices).map(([key, { word }]) => (
        <option key={key} value={key}>
          {word}
        </option>
      ))}
      {value !== "" && !Object.hasOwn(choices, value) && <option>{value}</option>}
    </select>
  );
}

/** `seen` names the definitions of the listed reports, which is all that some people may know of. */
export function LibraryFilters({ filters, seen }: { filters: Filters; seen: string[] }): ReactNode {
  const { account, can } = useConsole();
  const definitions = useApi(
    "GET /definitions",
    { account: account.id, query: { limit: LIMITS.maxPageSize } },
    { enabled: can("definition.read") },
  );
  const names = [...(definitions.data?.items.map(({ name }) => name) ?? []), ...seen].toSorted();
  return (
    <div className="flex flex-wrap items-center gap-2">
      <div className="flex grow basis-56">
        <SearchBox q={filters.q} label="Search reports" />
      </div>
      <Choice
        name="definition"
        filters={filters}
        choices={Object.fromEntries(names.map((word) => [word, { word }]))}
      />
      {can("report.inspect") && <Choice name="execution" filters={filters} choices={EXECUTIONS} />}
      <Choice name="release" filters={filters} choices={RELEASES} />
      <Choice name="delivery" filters={filters} choices={DELIVERIES} />
      {can("report.inspect") && (
        <CheckboxField
          label="Released to me"
          checked={filters.audience === "me"}
          onChange={({ target }) => setUrlParams({ audience: target.checked ? "me" : null }, "push")}
        />
      )}
    </div>
  );
}
