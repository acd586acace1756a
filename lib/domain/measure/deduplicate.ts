import type { Column, TablePlan } from "../definition/plan-table";
import type { Cell, Row } from "../table/row";
import { compareCells, detach, fingerprintOf } from "./cells";
import { IntList } from "./int-list";
import { TextIndex } from "./text-index";

// Why no row can be chosen for a key. A later row ends a tie, but nothing orders rows that cannot be.
const TIED = 1;
const UNORDERED = 2;

/**
 * Chooses one row for each key by a table's `deduplicate` rule. It chooses none where the rule does not say
 * which: `identical` when they differ, and `latest` when the latest differ or a row cannot be placed in time.
 */
export class Deduplication {
  private readonly columns: Column[];
  private readonly by: Column | null;
  private readonly contents: TextIndex;
  // By the key's number.
  private readonly chosenRow = new IntList();
  private readonly chosenContent = new IntList();
  private readonly chosenBy: Cell[] = [];
  private readonly seen = new IntList();

  constructor({ columns, key, deduplicate }: TablePlan, seed: string) {
    this.columns = columns.filter((column) => !key.includes(column));
    this.by = deduplicate?.keep === "latest" ? deduplicate.by : null;
    this.contents = new TextIndex(seed);
  }

  consider(keyId: number, row: Row, isFirst: boolean): void {
    const content = this.contents.add(fingerprintOf(this.columns, row.cells));
    if (isFirst) {
      this.choose(keyId, row, content);
      return;
    }
    if (content === this.chosenContent.get(keyId)) return;

    const seen = this.seen.get(keyId);
    const order = this.orderOf(keyId, row);
    if (order === null) this.seen.set(keyId, seen | UNORDERED);
    else if (order === 0) this.seen.set(keyId, seen | TIED);
    else if (order > 0) {
      this.seen.set(keyId, seen & ~TIED);
      this.choose(keyId, row, content);
    }
  }

  isUndecided(keyId: number): boolean {
    return this.seen.get(keyId) !== 0;
  }

  drops(keyId: number, row: Row): boolean {
    return this.chosenRow.get(keyId) !== row.number && !this.isUndecided(keyId);
  }

  /** Whether a row is later than the one chosen so far. Null if nothing orders them. */
  private orderOf(keyId: number, { cells }: Row): number | null {
    if (!this.by) return null;
    const [mine, chosen] = [cells[this.by.index] ?? null, this.chosenBy[keyId] ?? null];
    return mine === null || chosen === null ? null : compareCells(this.by, mine, chosen);
  }

  private choose(keyId: number, row: Row, content: number): void {
    this.chosenRow.set(keyId, row.number);
    this.chosenContent.set(keyId, content);
    if (this.by) this.chosenBy[keyId] = detach(row.cells[this.by.index] ?? null);
  }
}
