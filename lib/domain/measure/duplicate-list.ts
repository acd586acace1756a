import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import type { RowSample } from "@/lib/contracts/report-result";
import type { TablePlan } from "../definition/plan-table";
import type { Row } from "../table/row";
import { detach, rowName } from "./cells";
import { Sampler } from "./row-list";

/** Rows of one key that a sample shows, so that one key cannot fill it. */
const ROWS_OF_A_KEY = 5;

/** Names the first keys that repeat, and shows the rows of each side by side. */
export class DuplicateList {
  private readonly table: TablePlan;
  private readonly keys = new Map<number, { name: string; rows: Row[] | null }>();

  constructor(table: TablePlan) {
    this.table = table;
  }

  add(keyId: number, row: Row): void {
    const { size } = this.keys;
    if (!this.keys.has(keyId) && size < REPORT_LIMITS.limitRows) {
      const rows = size * 2 < REPORT_LIMITS.sampleRows ? [] : null;
      this.keys.set(keyId, { name: rowName(this.table, row), rows });
    }
    const rows = this.keys.get(keyId)?.rows;
    if (rows && rows.length < ROWS_OF_A_KEY) rows.push({ number: row.number, cells: row.cells.map(detach) });
  }

  get shown(): { rows: string[]; sample: RowSample } {
    const keys = [...this.keys.values()];
    const sampler = new Sampler(this.table);
    for (const row of keys.flatMap(({ rows }) => rows ?? [])) sampler.add(row);
    return { rows: keys.map(({ name }) => name), sample: sampler.sample };
  }
}
