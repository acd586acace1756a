import { type ReactNode, useState } from "react";
import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import { type Offered, tableOf } from "../draft/columns";
import type { Draft } from "../draft/draft";
import { newTable, withTable } from "../draft/edit-draft";
import { ChoiceField } from "./choice-field";
import { useDefinitionForm } from "./form-context";

interface TableChoiceProps {
  label: string;
  hint?: string;
  error: string | undefined;
  value: string;
  except?: string;
  /** Changes a draft that by then has the table. */
  choose: (draft: Draft, offered: Offered, table: string) => Draft;
}

/** Picks one of the draft's tables, or any other dataset, which then becomes one. */
export function TableChoice({ except, choose, ...field }: TableChoiceProps): ReactNode {
  const { draft, files, edit } = useDefinitionForm();
  const [adding, setAdding] = useState<string | null>(null);
  const tables = Object.entries(draft.tables);
  const isRead = (dataset: string): boolean =>
    tables.some(([name, table]) => [name, table.dataset].includes(dataset));
  const others =
    tables.length < REPORT_LIMITS.tables ? files.datasets.filter(({ name }) => !isRead(name)) : [];

  async function add(name: string): Promise<void> {
    setAdding(name);
    const { settings = {} } = files.datasets.find((dataset) => dataset.name === name) ?? {};
    const columns = await files.readColumns(name, settings);
    const offered = new Map(files.offered).set(name, columns);
    edit((now) =>
      choose(withTable(now, name, tableOf(now, name) ?? newTable(columns, settings)), offered, name),
    );
    setAdding(null);
  }
  return (
    <ChoiceField
      {...field}
      {...(adding !== null && { value: adding, hint: "Reading the file…" })}
      choices={[...tables.map(([name]) => name), ...others.map(({ name }) => name)].filter(
        (name) => name !== except,
      )}
      onChange={(name) =>
        tableOf(draft, name) ? edit((now) => choose(now, files.offered, name)) : void add(name)
      }
    />
  );
}
