import type { BoundColumn } from "./cell-reader";
import { Convention, type Readings } from "./convention";
import { isUnknownValue } from "./unknown-cell";
import { textOf, type Written, type WrittenRow } from "./written";

export interface Search {
  /** The file's rows, from the first. */
  rows: AsyncIterable<WrittenRow[]>;
  /** A name for each of the file's columns. */
  names: readonly string[];
  declared: readonly BoundColumn[];
}

/** Null for a cell of the right type that proves nothing, and undefined for one of another type. */
type Witness<Option extends string> = (cell: Written) => Readings<Option, unknown> | null | undefined;

/**
 * Reads on until a convention is settled. A declared column's word is taken at once. Another's counts
 * only if all its cells are of the type, and if the other such columns agree.
 */
export async function findProof<Option extends string>(
  convention: Convention<Option>,
  type: BoundColumn["type"],
  { rows, names, declared }: Search,
  witness: Witness<Option>,
): Promise<void> {
  const { setting, options } = convention;
  const trusted = new Set(declared.filter((column) => column.type === type).map(({ index }) => index));
  const columns = new Map(
    names.map((name, index) => [
      index,
      { name, shown: trusted.has(index) ? convention : new Convention(setting, options) },
    ]),
  );

  reading: for await (const batch of rows) {
    for (const { number, cells } of batch) {
      for (const [index, { name, shown }] of columns) {
        const cell = cells[index] ?? "";
        const [readings, text] = [witness(cell), textOf(cell)];
        const fits = readings
          ? shown.learn(readings, { row: number, column: name, text })
          : readings === null || isUnknownValue(text);
        if (!fits && !trusted.has(index)) columns.delete(index);
      }
      if (convention.settled) break reading;
    }
  }

  const others = [...columns.values()].map(({ shown }) => shown).filter((shown) => shown.settled);
  if (others[0] && others.every((shown) => shown.settled === others[0]?.settled)) convention.adopt(others[0]);
}
