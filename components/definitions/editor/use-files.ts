import { useQueries, useQueryClient, type UseQueryResult } from "@tanstack/react-query";
import { previewQuery } from "@/components/datasets/preview/preview-query";
import { useConsole } from "@/components/shell/use-console";
import type { Dataset, StoredFile } from "@/lib/contracts/dataset";
import type { PreviewColumn, TableSettings } from "@/lib/contracts/table";
import type { Offered } from "../draft/columns";
import type { Draft } from "../draft/draft";

export interface Files {
  datasets: Dataset[];
  /** By table. One whose dataset has no file is absent. */
  reads: ReadonlyMap<string, UseQueryResult<StoredFile>>;
  offered: Offered;
  /** Some file is still being read, so the columns in use cannot all be declared yet. */
  reading: boolean;
  /** For a dataset that is about to become a table. If it cannot be read, the table's card will say why. */
  readColumns: (dataset: string, settings: TableSettings) => Promise<PreviewColumn[]>;
}

/** The current file of each of a draft's tables, read with that table's settings. */
export function useFiles(draft: Draft, datasets: Dataset[]): Files {
  const account = useConsole().account.id;
  const client = useQueryClient();
  const digestOf = (dataset: string): string | undefined =>
    datasets.find(({ name }) => name === dataset)?.file?.digest;
  const tables = Object.entries(draft.tables).flatMap(([name, table]) => {
    const digest = digestOf(table.dataset ?? name);
    return digest === undefined ? [] : { name, query: previewQuery(account, digest, table) };
  });
  const results = useQueries({ queries: tables.map(({ query }) => query) });
  const reads = new Map(results.map((read, index) => [tables[index]?.name ?? "", read]));
  return {
    datasets,
    reads,
    offered: new Map([...reads].flatMap(([name, { data }]) => (data ? [[name, data.preview.columns]] : []))),
    reading: results.some(({ isPending }) => isPending),
    async readColumns(dataset, settings) {
      const digest = digestOf(dataset);
      if (digest === undefined) return [];
      const file = await client.query(previewQuery(account, digest, settings)).catch(() => undefined);
      return file?.preview.columns ?? [];
    },
  };
}
