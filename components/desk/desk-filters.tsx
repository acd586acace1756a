import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { formatCount } from "@/components/shell/format-count";
import { setUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { useOperators } from "@/components/settings/use-whole-list";
import { CONTROL_CLASS } from "@/components/ui/field";
import type { Filters } from "./filters";
import { KIND_ORDER, KINDS } from "./kinds";

function KindChoices({ kind }: Filters): ReactNode {
  const counts = useApi("GET /desk/counts", { account: useConsole().account.id }).data;
  const choices = [
    { value: undefined, label: "All", count: counts?.all },
    ...KIND_ORDER.map((value) => ({ value, label: KINDS[value].plural, count: counts?.kinds[value] })),
  ];
  return (
    <div role="group" aria-label="Kind" className="mr-auto flex flex-wrap gap-1.5">
      {choices.map(({ value, label, count }) => (
        <button
          key={label}
          type="button"
          aria-pressed={value === kind}
          onClick={() => setUrlParams({ kind: value ?? null }, "push")}
          className="h-7 rounded-full border bg-card px-2.5 text-sm font-medium text-soft hover:text-ink aria-pressed:border-transparent aria-pressed:bg-accent-wash aria-pressed:text-accent max-md:h-8"
        >
          {label} {count && <span className="tabular-nums">{formatCount(count)}</span>}
        </button>
      ))}
    </div>
  );
}

function AssigneeChoice({ assignee = "" }: Filters): ReactNode {
  const choices = [
    { id: "", name: "Any assignee" },
    { id: "me", name: "Assigned to me" },
    { id: "nobody", name: "Unassigned" },
    ...(useOperators().data ?? []),
  ];
  return (
    <select
      aria-label="Assignee"
      value={assignee}
      onChange={(event) => setUrlParams({ assignee: event.target.value }, "push")}
      className={`${CONTROL_CLASS} h-8 w-40 max-md:h-10 max-md:grow`}
    >
      {choices.map(({ id, name }) => (
        <option key={id} value={id ?? ""}>
          {name}
        </option>
      ))}
      {!choices.some(({ id }) => id === assignee) && <option value={assignee}>Someone else</option>}
    </select>
  );
}

export function DeskFilters(filters: Filters): ReactNode {
  return (
    <>
      <KindChoices {...filters} />
      <AssigneeChoice {...filters} />
    </>
  );
}
