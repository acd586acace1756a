import type { Reading } from "@/lib/contracts/table";
import type { MeasurePlan } from "../definition/plan-measure";
import type { TablePlan } from "../definition/plan-table";
import { currenciesOf } from "../table/currency";

/** A formula may convert a currency, and a row called Total may hold anything, so these are no limits. */
export function cautionsOf({ declared, scope }: MeasurePlan, table: TablePlan, reading: Reading): string[] {
  const labelled = currenciesOf(declared.unit ?? "");
  const isRead = (name: string): boolean =>
    table.columns.some((each) => each.name === name && scope.read.has(each));
  const foreign = reading.currencies.filter(
    ({ column, codes }) =>
      labelled.length > 0 && isRead(column) && !codes.some((code) => labelled.includes(code)),
  );
  return [
    ...reading.cautions.map((caution) => `in ${table.name}, ${caution}`),
    ...foreign.map(
      ({ column, example }) =>
        `${column} has amounts such as ${example}, but the figure is labelled ${declared.unit ?? ""}`,
    ),
  ];
}
