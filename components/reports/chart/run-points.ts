import type { FigureLine, ReportLine } from "@/lib/contracts/report";
import type { Measure } from "@/lib/contracts/report-result";

export type Run = Pick<
  ReportLine,
  "id" | "definition" | "as_of" | "execution" | "stale" | "doubt" | "figures"
>;

export interface RunPoint {
  run: Run;
  /** Undefined if the run has none for this measure, and `gap` then says why. */
  figure: FigureLine | undefined;
  gap: string;
  /** Whether it may stand on one axis with the open report's figure. */
  comparable: boolean;
  /** What sets it apart from the open report. */
  marks: string[];
}

const GAPS = { running: "Still running", failed: "Run failed", completed: "Not in this version" };

/** One measure through `runs`, which come newest first, in the order of their `as_of`. No run is left out. */
export function runPoints(
  runs: Run[],
  open: Pick<ReportLine, "id" | "definition">,
  measure: Pick<Measure, "id" | "tool" | "unit">,
): RunPoint[] {
  const inTime = runs.toReversed().sort((a, b) => Date.parse(a.as_of) - Date.parse(b.as_of));
  return inTime.map((run) => {
    const figure = run.figures.find(({ id }) => id === measure.id);
    const comparable = figure?.tool === measure.tool && figure.unit === measure.unit;
    const marks = [
      run.id === open.id && "This run",
      run.definition.version !== open.definition.version && `Definition version ${run.definition.version}`,
      figure && !comparable && "Another tool or unit, so not drawn",
      figure && figure.cautions.length > 0 && "Has a caution",
      run.stale && "Stale",
      run.doubt !== null && "In doubt",
    ].filter((mark) => typeof mark === "string");
    return { run, figure, gap: GAPS[run.execution], comparable, marks };
  });
}
