import type { ReactNode } from "react";
import { Text } from "@/components/ui/text";
import { columnList, keyColumnsOf } from "@/lib/domain/definition/table-needs";
import { withJoin } from "../draft/edit-draft";
import { ChoiceField } from "./choice-field";
import { useDefinitionForm } from "./form-context";
import type { MeasureProps } from "./measure-props";
import { TableChoice } from "./table-choice";

export function JoinFields({ index, measure, columns, errorOf, onChange }: MeasureProps): ReactNode {
  const { draft } = useDefinitionForm();
  const { join, from } = measure;
  if (!join) return null;
  const key = keyColumnsOf(draft, join.table).filter(Boolean);
  const on = key.map((_, part) => columnList(join.on)[part] ?? "");
  const match = (part: number, column: string): void =>
    onChange({ ...measure, join: { ...join, on: on.length > 1 ? on.with(part, column) : column } });
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <TableChoice
        label="Other dataset"
        hint="Each row finds its one partner there. A row without one is kept, and reported."
        error={errorOf("join", "table")}
        value={join.table}
        except={from}
        choose={(now, offered, table) => withJoin(now, offered, index, table)}
      />
      <div className="grid content-start gap-2">
        {key.map((column, part) => (
          <ChoiceField
            key={column}
            label={`Column that matches its ${column}`}
            error={part === 0 ? errorOf("join", "on") : undefined}
            choices={columns.filter(({ table }) => table === from).map(({ name }) => name)}
            value={on[part]}
            onChange={(value) => match(part, value)}
          />
        ))}
        {join.table !== "" && key.length === 0 && (
          <p className="text-unknown sm:pt-7">
            First choose the key of <Text>{join.table}</Text>, in its card below.
          </p>
        )}
      </div>
    </div>
  );
}
