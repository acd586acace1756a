import { type ReactNode, useState } from "react";
import { TextField } from "@/components/ui/field";
import type { TableDeclaration } from "@/lib/contracts/definition";
import type { ColumnType } from "@/lib/contracts/table";
import { headerKey } from "@/lib/domain/table/column-names";
import { counted } from "@/lib/domain/text/phrases";
import { type Column, columnsInUse, columnsOf } from "../draft/columns";
import { ColumnRow } from "./column-row";
import { useDefinitionForm } from "./form-context";

/** Of a wider file, it lists these and the ticked ones, and the rest are found by name. */
const LISTED_COLUMNS = 40;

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
  const [search, setSearch] = useState("");
  const isUsed = (column: Column): boolean => inUse?.has(column.name) ?? false;
  const fitting = search
    ? columns.filter((column) => headerKey(column.name).includes(headerKey(search)))
    : columns;
  const listed = fitting.filter(
    (column, place) => place < LISTED_COLUMNS || column.declared || isUsed(column),
  );

  function declare(column: string, type: ColumnType | undefined): void {
    const others = Object.fromEntries(Object.entries(table.columns).filter(([each]) => each !== column));
    onChange({ ...table, columns: type ? { ...table.columns, [column]: type } : others });
  }
  if (columns.length === 0) return null;
  return (
    <div className="space-y-1">
      {columns.length > LISTED_COLUMNS && (
        <TextField
          type="search"
          label="Find a column"
          hint={`Showing ${listed.length} of ${counted(columns.length, "column")}.`}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <ul aria-label={`Columns of ${name}`} className="max-h-72 divide-y overflow-y-auto rounded-md border">
        {listed.map((column) => (
          <ColumnRow
            key={column.name}
            {...{ column, preview }}
            used={isUsed(column)}
            error={errorAt("tables", name, "columns", column.name)}
            onDeclare={(type) => declare(column.name, type)}
          />
        ))}
      </ul>
      <p className="text-sm text-faint">
        Only ticked columns are read, and those that you use tick themselves. Tick others to see them in a
        report’s rows.
      </p>
    </div>
  );
}
