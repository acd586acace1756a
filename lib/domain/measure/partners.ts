import type { Column } from "../definition/plan-table";
import type { Cell, Row } from "../table/row";
import { detach } from "./cells";
import type { TableScan } from "./table-scan";

/** Distinct texts that are held once, however many rows have them. Columns that group rows have few. */
const SHARED_TEXTS = 10_000;

/** A joined table by its key. It holds only the columns that measures read. */
export class Partners {
  private readonly scan: TableScan;
  private readonly stored: { index: number; cells: Cell[] }[];
  private readonly shared = new Map<string, string>();
  private readonly found: Cell[] = [];

  constructor(scan: TableScan, columns: Column[]) {
    this.scan = scan;
    this.stored = columns.map(({ index }) => ({ index, cells: [] }));
  }

  add(row: Row): void {
    const keyId = this.scan.keyIdOf(row);
    if (keyId === -1) return;
    for (const { index, cells } of this.stored) {
      // Rows that `deduplicate` keeps come in any order, and an array with a large gap becomes a slow one.
      while (cells.length < keyId) cells.push(null);
      cells[keyId] = this.share(row.cells[index] ?? null);
    }
  }

  /** The row with this key, which is good until the next call. */
  find(key: string | null): Cell[] | null {
    const keyId = key === null ? -1 : this.scan.keys.find(key);
    if (keyId === -1) return null;
    for (const { index, cells } of this.stored) this.found[index] = cells[keyId] ?? null;
    return this.found;
  }

  private share(cell: Cell): Cell {
    if (typeof cell !== "string") return cell;
    const text = this.shared.get(cell) ?? detach(cell);
    if (this.shared.size < SHARED_TEXTS) this.shared.set(text, text);
    return text;
  }
}
