import { type ReactNode, useState } from "react";
import { TextButton } from "@/components/ui/button";
import { SelectField } from "@/components/ui/field";
import type { TableDeclaration } from "@/lib/contracts/definition";
import { columnList } from "@/lib/domain/definition/table-needs";
import { columnsOf } from "../draft/columns";
import { ChoiceField } from "./choice-field";
import { useDefinitionForm } from "./form-context";

const RULES: { label: string; rule: TableDeclaration["deduplicate"] }[] = [
  { label: "Give no figure", rule: undefined },
  { label: "Count identical rows once", rule: "identical" },
  { label: "Keep the latest row", rule: { keep: "latest", by: "" } },
];

interface KeyFieldsProps {
  name: string;
  table: TableDeclaration;
  onChange: (table: TableDeclaration) => void;
}

export function KeyFields({ name, table, onChange }: KeyFieldsProps): ReactNode {
  const { draft, files, errorAt } = useDefinitionForm();
  const [adding, setAdding] = useState(false);
  const columns = columnsOf(draft, files.offered, name).map((column) => column.name);
  const { deduplicate } = table;
  const key = columnList(table.key);
  const shown = key.length === 0 || adding ? [...key, ""] : key;
  const ruleError = errorAt("tables", name, "deduplicate");

  function setPart(index: number, column: string): void {
    const parts = shown.with(index, column).filter(Boolean);
    setAdding(false);
    onChange({
      ...table,
      key: parts.length > 1 ? parts : parts[0],
      deduplicate: parts[0] ? deduplicate : undefined,
    });
  }
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <div className="grid content-start gap-2">
        {shown.map((column, index) => (
          <ChoiceField
            key={index}
            label={index === 0 ? "Key" : `Key, column ${index + 1}`}
            hint={
              index === shown.length - 1
                ? "What tells one row from another, such as an order number."
                : undefined
            }
            error={index === 0 ? errorAt("tables", name, "key") : undefined}
            none={shown.length === 1 ? "None: use row numbers" : "None"}
            choices={columns.filter((each) => each === column || !key.includes(each))}
            value={column}
            onChange={(value) => setPart(index, value)}
          />
        ))}
        {shown === key && (
          <TextButton className="min-h-6 justify-self-start text-sm" onClick={() => setAdding(true)}>
            Add a column to the key
          </TextButton>
        )}
      </div>
      {(key.length > 0 || deduplicate) && (
        <div className="grid content-start gap-2">
          <SelectField
            label="When a key repeats"
            hint={
              deduplicate ? "The report says how many rows it dropped." : "The report names the keys to mend."
            }
            error={typeof deduplicate === "object" ? undefined : ruleError}
            value={RULES.find(({ rule }) => typeof rule === typeof deduplicate)?.label}
            onChange={({ target }) => onChange({ ...table, deduplicate: RULES[target.selectedIndex]?.rule })}
          >
            {RULES.map(({ label }) => (
              <option key={label}>{label}</option>
            ))}
          </SelectField>
          {typeof deduplicate === "object" && (
            <ChoiceField
              label="Latest by"
              error={ruleError}
              choices={columns}
              value={deduplicate.by}
              onChange={(by) => onChange({ ...table, deduplicate: { keep: "latest", by } })}
            />
          )}
        </div>
      )}
    </div>
  );
}
