import type { ReadingProblem, TableSettings } from "@/lib/contracts/table";
import { hasTotalWord, judgeTotal, mayBeTotal } from "./judge-total";
import type { Notes } from "./notes";
import { quoted, rowProblem } from "./problem";
import { RunningSums } from "./running-sums";
import { filledTexts, type WrittenRow } from "./written";

/** Where a stage of reading sends what it has. */
export interface RowSink {
  row(row: WrittenRow): void;
  problem(problem: ReadingProblem): void;
}

/** Passes on the rows that are not totals. It runs one row behind, to know which is the last. */
export class TotalsFilter {
  private readonly sums: RunningSums;
  private held: WrittenRow | undefined;
  private previous: WrittenRow | undefined;
  private followsTotals = false;
  private doubtfulFirst: WrittenRow | undefined;

  constructor(
    width: number,
    private readonly lastRow: TableSettings["last_row"],
    private readonly notes: Notes,
    private readonly sink: RowSink,
  ) {
    this.sums = new RunningSums(width);
  }

  push(row: WrittenRow): void {
    this.flush();
    this.held = row;
  }

  /** Lets go of the row that is held, as one that is not the last. */
  flush(): void {
    if (this.held && mayBeTotal(this.held)) this.judge(this.held, false);
    else if (this.held) this.keep(this.held);
    this.held = undefined;
  }

  end(): void {
    if (this.held) this.judge(this.held, true);
    if (this.doubtfulFirst && this.sums.isSumOfOthers(this.doubtfulFirst)) {
      const predicate =
        "is labelled as a total, and holds the sum of the rows below it. Remove it, or move it to the end.";
      this.sink.problem(rowProblem(this.doubtfulFirst.number, predicate));
    }
  }

  private judge(row: WrittenRow, isLast: boolean): void {
    const { previous, followsTotals } = this;
    const agreement = this.sums.compare(row);
    const verdict = judgeTotal({ row, previous, agreement, isLast, followsTotals });
    const stated = isLast ? this.lastRow : undefined;

    if (verdict === "data" || stated === "data") {
      if (stated === "totals")
        this.notes.addRow(row.number, "The last row has no sign of totals, and was read as data");
      return this.keep(row);
    }
    if (verdict === "totals" || stated === "totals") {
      const isOff = agreement.numbers > 0 && agreement.sums === 0;
      this.notes.addRow(
        row.number,
        `Left out as totals${isOff ? ", though not the sum of the rows above" : ""}`,
      );
      this.sums.mark();
      this.followsTotals = true;
      return;
    }
    if (isLast) {
      const predicate = `(${quoted(filledTexts(row).join(", "))}) could be totals or data. Set last_row to "totals" or "data".`;
      this.sink.problem(
        rowProblem(row.number, predicate, { setting: "last_row", choices: ["totals", "data"] }),
      );
    } else {
      this.notes.addRow(row.number, "Read as data, though somewhat like a subtotal");
      if (!previous && row.cells.some(hasTotalWord)) this.doubtfulFirst = row;
    }
    this.keep(row);
  }

  private keep(row: WrittenRow): void {
    this.sums.add(row);
    this.previous = row;
    this.followsTotals = false;
    this.sink.row(row);
  }
}
