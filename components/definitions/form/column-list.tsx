import clsx from "clsx";
import type { ReactNode } from "react";
import { TYPE_NAMES } from "@/components/datasets/preview/preview-table";
import { Checkbox, CONTROL_CLASS } from "@/components/ui/field";
import { Text } from "@/components/ui/text";
import { formatNumber } from "@/components/ui/wording";
import type { TableDeclaration } from "@/lib/contracts/definition";
import type { ColumnType } from "@/lib/contracts/table";
import { shorten } from "@/lib/domain/text/phrases";
import { type Column, columnsInUse, columnsOf } from "../draft/columns";
import { useDefinitionForm } from "./form-context";

const TYPES: ColumnType[] = ["text", "number", "date", "boolean"];

interface ColumnListProps {
  name: string;
  table: TableDeclaration;
  onChange: (table: TableDeclaration) => void;
}

export function ColumnList({ name, table, onChange }: ColumnListProps): ReactNode {
  const { draft, files, errorAt } = useDefinitionForm();
  const inUse = columnsInUse(draft, files.offered).get(name);
  const preview = files.reads.get(name)?.data?.preview;
  const columns = columnsOf(draft, files.offered, name);

  function declare(column: string, type: ColumnType | undefined): void {
    const others = Object.fromEntries(Object.entries(table.columns).filter(([each]) => each !== column));
    onChange({ ...table, columns: type ? { ...table.columns, [column]: type } : others });
  }
  function describe({ found }: Column): ReactNode {
    if (!preview) return null;
    if (!found) return <span className="text-unknown">Not in the current file</span>;
    const place = preview.columns.indexOf(found);
    const example = preview.rows.map(({ cells }) => cells[place]).find(Boolean);
    return (
      <>
        {found.unknown > 0 && <span className="text-unknown">{formatNumber(found.unknown)} unknown · </span>}
        {example && <Text>{`such as ${shorten(example, 30)}`}</Text>}
      </>
    );
  }
  if (columns.length === 0) return null;
  return (
    <div className="space-y-1">
      <ul aria-label={`Columns of ${name}`} className="max-h-72 divide-y overflow-y-auto rounded-md border">
        {columns.map((column) => {
          const used = inUse?.has(column.name) ?? false;
          const error = errorAt("tables", name, "columns", column.name);
          return (
            <li key={column.name} className="flex flex-wrap items-center gap-x-3 px-3 py-1">
              <label className="flex min-h-7 min-w-0 flex-1 items-center gap-2">
                <Checkbox
                  checked={used || column.declared}
                  disabled={used}
                  onChange={({ target }) => declare(column.name, target.checked ? column.type : undefined)}
                />
                <Text mono className={clsx(!used && !column.declared && "text-faint")}>
                  {column.name}
                </Text>
              </label>
              <span className="max-w-1/2 truncate text-sm text-faint max-sm:hidden">{describe(column)}</span>
              <select
                aria-label={`Type of ${column.name}`}
                aria-invalid={error !== undefined}
                className={clsx(CONTROL_CLASS, "h-7")}
                value={column.type}
                onChange={({ target }) => declare(column.name, TYPES[target.selectedIndex])}
              >
                {TYPES.map((type) => (
                  <option key={type} value={type}>
                    {TYPE_NAMES[type]}
                  </option>
                ))}
              </select>
              {error !== undefined && <Text className="w-full text-sm text-fail">{error}</Text>}
            </li>
          );
        })}
      </ul>
      <p className="text-sm text-faint">
        Only ticked columns are read, and those that you use tick themselves. Tick others to see them in a
        report’s rows.
      </p>
    </div>
  );
}
