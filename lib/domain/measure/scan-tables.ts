import { ok, type Result } from "@/lib/contracts/result";
import type { TablePlan } from "../definition/plan-table";
import { Partners } from "./partners";
import type { TableInput } from "./table-input";
import { TableScan, type TableFindings } from "./table-scan";
import type { Tally } from "./tally";

/**
 * Shows each tally the rows of its table. Joined tables are read first, so a table is read a second time only
 * if it is both joined and joins another.
 */
export async function scanTables(
  available: Map<TablePlan, TableInput>,
  tallies: Tally[],
): Promise<Result<Map<TablePlan, TableFindings>>> {
  const waiting = new Set(
    tallies.filter(({ plan }) => plan.scope.tables.every((table) => available.has(table))),
  );
  const scans = new Map([...available].map(([table, input]) => [table, new TableScan(table, input)]));
  const partnersOf = new Map<TablePlan, Partners>();

  /** Takes the tallies of a table that can be computed now, each with the partners that it needs. */
  function takeReady(table: TablePlan): { tally: Tally; partners: Partners | null }[] {
    return [...waiting].flatMap((tally) => {
      const { own, join } = tally.plan.scope;
      const partners = join && partnersOf.get(join.table);
      if (own !== table || partners === undefined) return [];
      waiting.delete(tally);
      return [{ tally, partners }];
    });
  }

  for (const [table, scan] of scans) {
    const joining = [...waiting].map(({ plan }) => plan.scope).filter(({ join }) => join?.table === table);
    if (joining.length === 0) continue;
    const read = table.columns.filter((column) => joining.some((scope) => scope.read.has(column)));
    const [stored, ready] = [new Partners(scan, read), takeReady(table)];
    const passed = await scan.eachRow((row) => {
      stored.add(row);
      for (const { tally, partners } of ready) tally.add(row, partners);
    });
    if (!passed.ok) return passed;
    partnersOf.set(table, stored);
  }

  const findings = new Map<TablePlan, TableFindings>();
  for (const [table, scan] of scans) {
    const ready = takeReady(table);
    if (ready.length > 0) {
      const passed = await scan.eachRow((row) => {
        for (const { tally, partners } of ready) tally.add(row, partners);
      });
      if (!passed.ok) return passed;
    }
    const found = await scan.findings();
    if (!found.ok) return found;
    findings.set(table, found.value);
    // Frees its keys before the next table's are read.
    scans.delete(table);
  }
  return ok(findings);
}
