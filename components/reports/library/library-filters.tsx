import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { UrlChoice } from "@/components/records/url-choice";
import { SearchBox } from "@/components/review/queue/search-box";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { CheckboxField } from "@/components/ui/field";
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

function Choice({
  name,
  looks,
}: {
  name: keyof Filters;
  looks: Record<string, { word: string }>;
}): ReactNode {
  const choices = Object.entries(looks).map(([value, { word }]) => ({ value, label: word }));
  return (
    <div className="w-36 max-md:grow">
      <UrlChoice aria-label={`Filter by ${name}`} param={name} none={`Any ${name}`} choices={choices} />
    </div>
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
      <Choice name="definition" looks={Object.fromEntries(names.map((word) => [word, { word }]))} />
      {can("report.inspect") && <Choice name="execution" looks={EXECUTIONS} />}
      <Choice name="release" looks={RELEASES} />
      <Choice name="delivery" looks={DELIVERIES} />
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
