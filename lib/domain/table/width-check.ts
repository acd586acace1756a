import type { ReadingProblem, TableSettings } from "@/lib/contracts/table";
import { counted } from "../text/phrases";
import type { Notes } from "./notes";
import { quoted, rowProblem } from "./problem";
import { extentOf, textOf, type WrittenRow } from "./written";

/** Finds the ragged rows of delimited text, in which cells may have slipped into the wrong columns. */
export function widthCheck(
  header: WrittenRow,
  settings: TableSettings,
  notes: Notes,
): (row: WrittenRow) => ReadingProblem | undefined {
  const [named, width] = [extentOf(header), header.cells.length];
  const quoteIt = "Put quotes around a cell that holds the delimiter";
  let first: WrittenRow | undefined;

  return (row) => {
    const { length } = row.cells;
    const has = (): string => `has ${counted(length, "cell")}`;
    if (length < named) {
      if (settings.short_rows) {
        notes.addRow(row.number, "Cells that a row lacks were read as unknown");
        return undefined;
      }
      const column = textOf(header.cells[length]);
      const predicate = `${has()}, but the header has ${named}: it ends before ${quoted(column)}. Correct it, or set short_rows to "unknown".`;
      return {
        ...rowProblem(row.number, predicate, { setting: "short_rows", choices: ["unknown"] }),
        column,
      };
    }
    if (length > width && extentOf(row) > width) {
      const extra = quoted(textOf(row.cells[extentOf(row) - 1]));
      return rowProblem(
        row.number,
        `${has()}, but the header has ${width}: ${extra} is under no column. ${quoteIt}.`,
      );
    }
    // A blank cell too many is harmless in every row. In only some, an unquoted 1,234 may have pushed it there.
    first ??= row;
    const expected = first.cells.length;
    if (length === expected || Math.max(length, expected) <= width) return undefined;
    const [long, other] = length > expected ? [row, first] : [first, row];
    const predicate = `has ${counted(long.cells.length, "cell")}, but row ${other.number} has ${other.cells.length}.`;
    return rowProblem(long.number, `${predicate} ${quoteIt}, or remove the last delimiter.`);
  };
}
