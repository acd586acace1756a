import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import type { Limit } from "@/lib/contracts/report-result";
import { mapResult, ok, type Result } from "@/lib/contracts/result";
import type { Reading } from "@/lib/contracts/table";
import type { TablePlan } from "../definition/plan-table";
import type { Row } from "../table/row";
import { keyIn } from "./cells";
import { Deduplication } from "./deduplicate";
import { DuplicateList } from "./duplicate-list";
import { IntList } from "./int-list";
import { RowList } from "./row-list";
import { duplicateKeyLimit, missingKeyLimit } from "./source-limits";
import { readRows, type TableInput } from "./table-input";
import { TextIndex } from "./text-index";

/** What reading a table showed, whatever the measure. */
export interface TableFindings {
  reading: Reading;
  droppedRows: number;
  limits: Limit[];
}

/** Passes over one table, as few as will do. The first checks its keys. */
export class TableScan {
  readonly keys: TextIndex;
  private readonly table: TablePlan;
  private readonly input: TableInput;
  private readonly rule: Deduplication | null;
  private readonly keyless: RowList;
  /** By the key's number: how many rows have it after the first. */
  private readonly repeats = new IntList();
  private reading: Reading | null = null;

  constructor(table: TablePlan, input: TableInput) {
    this.table = table;
    this.input = input;
    this.keys = new TextIndex(input.digest ?? "");
    this.rule = table.deduplicate && new Deduplication(table, input.digest ?? "");
    this.keyless = new RowList(table, { names: REPORT_LIMITS.limitRows, sample: true });
  }

  /** Gives every row that the `deduplicate` rule keeps. By then, its key is in `keys`. */
  async eachRow(onRow: (row: Row) => void): Promise<Result<Reading>> {
    const { rule } = this;
    if (this.reading === null) {
      const first = await this.pass((row) => {
        this.checkKey(row);
        if (!rule) onRow(row);
      });
      if (!first.ok || !rule) return first;
    }
    if (!rule) return this.pass(onRow);
    return this.pass((row) => {
      const keyId = this.keyIdOf(row);
      if (keyId === -1 || !rule.drops(keyId, row)) onRow(row);
    });
  }

  async findings(): Promise<Result<TableFindings>> {
    const checked = this.reading ? ok(this.reading) : await this.pass((row) => this.checkKey(row));
    if (!checked.ok) return checked;
    let [duplicates, droppedRows] = [0, 0];
    for (let keyId = 0; keyId < this.keys.size; keyId++) {
      if (this.isDuplicate(keyId)) duplicates++;
      else droppedRows += this.repeats.get(keyId);
    }
    const limits = this.keyless.count > 0 ? [missingKeyLimit(this.table, this.keyless)] : [];
    if (duplicates > 0) {
      const named = await this.nameDuplicates(duplicates);
      if (!named.ok) return named;
      limits.unshift(named.value);
    }
    return ok({ reading: checked.value, droppedRows, limits });
  }

  keyIdOf({ cells }: Row): number {
    const key = keyIn(this.table.key, cells);
    return key === null ? -1 : this.keys.find(key);
  }

  private isDuplicate(keyId: number): boolean {
    return this.rule ? this.rule.isUndecided(keyId) : this.repeats.get(keyId) > 0;
  }

  private checkKey(row: Row): void {
    if (this.table.key.length === 0) return;
    const key = keyIn(this.table.key, row.cells);
    if (key === null) {
      this.keyless.add(row);
      return;
    }
    const next = this.keys.size;
    const keyId = this.keys.add(key);
    if (keyId !== next) this.repeats.set(keyId, this.repeats.get(keyId) + 1);
    this.rule?.consider(keyId, row, keyId === next);
  }

  /** Takes a pass of its own, because a key's first row has gone by the time that the key repeats. */
  private async nameDuplicates(count: number): Promise<Result<Limit>> {
    const list = new DuplicateList(this.table);
    const passed = await this.pass((row) => {
      const keyId = this.keyIdOf(row);
      if (keyId !== -1 && this.isDuplicate(keyId)) list.add(keyId, row);
    });
    return mapResult(passed, () => duplicateKeyLimit(this.table, { count, ...list.shown }));
  }

  private async pass(onRow: (row: Row) => void): Promise<Result<Reading>> {
    const read = await readRows(this.table.name, this.input, onRow);
    if (read.ok) this.reading = read.value;
    return read;
  }
}
