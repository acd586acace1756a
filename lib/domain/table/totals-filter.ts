import type { ReadingProblem, TableSettings } from "@/lib/contracts/table";
import { judgeTotal, mayBeTotal } from "./judge-total";
import type { Notes } from "./notes";
import { quoted, rowProblem } from "./problem";
import { type Agreement, RunningSums } from "./running-sums";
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
  private oddFirst: WrittenRow | undefined;

  constructor(
    width: number,
    private readonly settings: TableSettings,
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
    if (this.oddFirst && this.sums.isSumOfOthers(this.oddFirst)) {
      const predicate =
        "is labelled as a total, and holds the sum of the rows below it. Remove it, or move it to the end.";
      this.sink.problem(rowProblem(this.oddFirst.number, predicate));
    }
  }

  private judge(row: WrittenRow, isLast: boolean): void {
    const { previous, followsTotals } = this;
    const agreement = this.sums.compare(row);
    const seen = judgeTotal({
      cells: row.cells,
      above: previous?.cells ?? [],
      agreement,
      isLast,
      followsTotals,
    });
    const setting = isLast ? "last_row" : "subtotals";
    const stated = this.settings[setting];
    // A setting holds for later files too, so it never makes totals of a row that has no sign of them.
    const verdict = stated && (seen === "doubtful" || seen === "totals") ? stated : seen;

    if (verdict === "totals") {
      this.leaveOut(row, agreement);
      return;
    }
    if (verdict === "doubtful") {
      const predicate = `(${quoted(filledTexts(row).join(", "))}) could be totals or data. Set ${setting} to "totals" or "data".`;
      this.sink.problem(rowProblem(row.number, predicate, { setting, choices: ["totals", "data"] }));
    } else if (verdict === "odd") {
      this.notes.addRow(
        row.number,
        "Labelled like a total but not the sum of the rows above, so read as data",
      );
      if (!previous) this.oddFirst = row;
    } else if (isLast && stated === "totals") {
      this.notes.addRow(row.number, "The last row has no sign of totals, and was read as data");
    }
    this.keep(row);
  }

  private leaveOut(row: WrittenRow, { numbers, sums }: Agreement): void {
    const though = numbers > 0 && sums === 0 ? ", though not the sum of the rows above" : "";
    this.notes.addRow(row.number, `Left out as totals${though}`);
    if (though && this.settings.last_row !== "totals" && this.notes.cautions.length === 0)
      this.notes.cautions.push(
        `the totals in row ${row.number} are not the sums of the rows above, so rows may be missing`,
      );
    this.sums.mark();
    this.followsTotals = true;
  }

  private keep(row: WrittenRow): void {
    this.sums.add(row);
    this.previous = row;
    this.followsTotals = false;
    this.sink.row(row);
  }
}
