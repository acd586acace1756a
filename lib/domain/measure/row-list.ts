import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import type { RowSample } from "@/lib/contracts/report-result";
import type { ShownRow } from "@/lib/contracts/table";
import type { Column, TablePlan } from "../definition/plan-table";
import type { Row } from "../table/row";
import { rowName, showCell } from "./cells";

/** The cells of the first rows that it is given, with the key's columns first. */
export class Sampler {
  private readonly columns: Column[];
  private readonly rows: ShownRow[] = [];
  private chars = 0;

  constructor({ key, columns }: TablePlan) {
    this.columns = [...new Set([...key, ...columns])];
  }

  add(row: Row): void {
    if (this.rows.length >= REPORT_LIMITS.sampleRows || this.chars >= REPORT_LIMITS.sampleChars) return;
    const cells = this.columns.map((column) => showCell(column, row.cells));
    this.chars += cells.join().length;
    this.rows.push({ number: row.number, cells });
  }

  get sample(): RowSample {
    return { columns: this.columns.map(({ name }) => name), rows: this.rows };
  }
}

/** How much a list keeps of its rows. */
export interface Keeping {
  names: number;
  sample: boolean;
}

/** Counts rows, and keeps a little of the first few. */
export class RowList {
  count = 0;
  readonly names: string[] = [];
  private readonly table: TablePlan;
  private readonly maxNames: number;
  private readonly sampler: Sampler | null;

  constructor(table: TablePlan, keeping: Keeping) {
    this.table = table;
    this.maxNames = keeping.names;
    this.sampler = keeping.sample ? new Sampler(table) : null;
  }

  add(row: Row): void {
    if (this.count++ >= this.maxNames) return;
    this.names.push(rowName(this.table, row));
    this.sampler?.add(row);
  }

  /** The fields by which a limit names its rows. */
  get shown(): { count: number; rows: string[]; sample?: RowSample } {
    return { count: this.count, rows: this.names, ...(this.sampler && { sample: this.sampler.sample }) };
  }
}
