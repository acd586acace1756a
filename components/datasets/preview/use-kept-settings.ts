import { useApi } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import type { Dataset } from "@/lib/contracts/dataset";
import type { TableSettings } from "@/lib/contracts/table";

/** The settings with which the first of a dataset's definitions reads it, or else those chosen for it. A preview starts from them. */
export function useKeptSettings(dataset: Dataset | undefined): TableSettings {
  const name = dataset?.definitions[0] ?? "";
  const { data } = useApi(
    "GET /definitions/{name}",
    { account: useConsole().account.id, params: { name } },
    { enabled: name !== "" },
  );
  const tables = Object.entries(data?.document.tables ?? {});
  return (
    tables.find(([table, { dataset: read = table }]) => read === dataset?.name)?.[1] ??
    dataset?.settings ??
    {}
  );
}
