import type { ReactNode } from "react";
import { Reading } from "@/components/datasets/preview/file-preview";
import { ReadingProblems } from "@/components/datasets/preview/reading-problems";
import { SettingFields } from "@/components/datasets/preview/setting-fields";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice, RefusalNotice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import type { TableDeclaration } from "@/lib/contracts/definition";
import type { ReadingProblem, TableSettings } from "@/lib/contracts/table";
import { counted } from "@/lib/domain/text/phrases";
import { columnsInUse, columnsOf } from "../draft/columns";
import { withoutTable, withTable } from "../draft/edit-draft";
import { ChoiceField } from "./choice-field";
import { ColumnList } from "./column-list";
import { useDefinitionForm } from "./form-context";
import { KeyFields } from "./key-fields";

export function TableCard({ name, table }: { name: string; table: TableDeclaration }): ReactNode {
  const { draft, files, edit, errorAt } = useDefinitionForm();
  const read = files.reads.get(name);
  const preview = read?.data?.preview;
  const onChange = (changed: TableDeclaration): void => edit((now) => withTable(now, name, changed));
  const settling = {
    settings: table,
    onSettle: (settings: TableSettings) => onChange({ ...table, ...settings }),
  };
  const needed = draft.measures.some(({ from, join }) => from === name || join?.table === name);

  const inUse = columnsInUse(draft, files.offered).get(name);
  const columns = columnsOf(draft, files.offered, name);
  const used = columns.filter((column) => column.declared || inUse?.has(column.name));
  /** A preview names only the first column that needs a setting, so others of its type may need it too. */
  function matters({ column, setting }: ReadingProblem): boolean {
    const named = columns.find(({ found }) => found?.header === column || found?.name === column);
    return !named || used.some((each) => each === named || (setting !== null && each.type === named.type));
  }

  return (
    <Card
      title={<Text>{`Data: ${name}`}</Text>}
      aside={
        <>
          {preview && <span className="text-sm text-faint">{counted(preview.reading.rows, "row")}</span>}
          {!needed && (
            <Button
              size="sm"
              variant="ghost"
              aria-label={`Remove ${name}`}
              onClick={() => edit((now) => withoutTable(now, name))}
            >
              Remove
            </Button>
          )}
        </>
      }
    >
      <div className="space-y-3">
        {(!read || table.dataset !== undefined) && (
          <ChoiceField
            label="Dataset"
            error={errorAt("tables", name, "dataset")}
            choices={files.datasets.map((dataset) => dataset.name)}
            value={table.dataset ?? name}
            onChange={(dataset) => onChange({ ...table, dataset })}
          />
        )}
        {!read && (
          <Notice tone="unknown">This dataset has no file yet, so a report would call it unavailable.</Notice>
        )}
        {read?.isPending && <Reading>Reading the file…</Reading>}
        <RefusalNotice refusal={read?.error} />
        <ColumnList {...{ name, table, onChange }} />
        <ReadingProblems problems={preview?.problems.filter(matters) ?? []} {...settling} />
        <KeyFields {...{ name, table, onChange }} />
        <SettingFields
          sheets={preview?.sheets ?? []}
          errorOf={(setting) => errorAt("tables", name, setting)}
          {...settling}
        />
      </div>
    </Card>
  );
}
