import clsx from "clsx";
import type { ReactNode } from "react";
import { TYPE_NAMES } from "@/components/datasets/preview/preview-table";
import { Checkbox, CONTROL_CLASS } from "@/components/ui/field";
import { Text } from "@/components/ui/text";
import { formatNumber } from "@/components/ui/wording";
import type { ColumnType, TablePreview } from "@/lib/contracts/table";
import { shorten } from "@/lib/domain/text/phrases";
import type { Column } from "../draft/columns";

const TYPES: ColumnType[] = ["text", "number", "date", "boolean"];

function InFile({ column: { found }, preview }: { column: Column; preview: TablePreview }): ReactNode {
  if (!found) return <span className="text-sm text-unknown">Not in the current file</span>;
  const place = preview.columns.indexOf(found);
  const example = preview.rows.map(({ cells }) => cells[place]).find(Boolean);
  return (
    <span className="max-w-2/5 truncate text-sm text-faint max-sm:hidden">
      {example && <Text>{`such as ${shorten(example, 30)}`}</Text>}
      {example && found.unknown > 0 && " · "}
      {found.unknown > 0 && <span className="text-unknown">{formatNumber(found.unknown)} unknown</span>}
    </span>
  );
}

interface ColumnRowProps {
  column: Column;
  used: boolean;
  preview: TablePreview | undefined;
  error: string | undefined;
  /** Without a type, the column is no longer declared. */
  onDeclare: (type: ColumnType | undefined) => void;
}

export function ColumnRow({ column, used, preview, error, onDeclare }: ColumnRowProps): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-x-3 px-3 py-1">
      <label className="flex min-h-7 min-w-0 flex-1 items-center gap-2">
        <Checkbox
          checked={used || column.declared}
          aria-disabled={used}
          onChange={({ target }) => {
            if (!used) onDeclare(target.checked ? column.type : undefined);
          }}
        />
        <Text mono className={clsx(!used && !column.declared && "text-faint")}>
          {column.name}
        </Text>
      </label>
      {preview && <InFile {...{ column, preview }} />}
      <select
        aria-label={`Type of ${column.name}`}
        aria-invalid={error !== undefined}
        className={clsx(CONTROL_CLASS, "h-7")}
        value={column.type}
        onChange={({ target }) => onDeclare(TYPES[target.selectedIndex])}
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
}
