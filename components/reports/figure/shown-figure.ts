import type { FigureLine } from "@/lib/contracts/report";
import { rowsKnown } from "@/lib/domain/measure/figure-words";

/** What a measure, one of its groups and a line of the library all have. */
export type ShownFigure = Omit<FigureLine, "id" | "title" | "tool" | "unit" | "window" | "cautions">;
export type MeasureKind = Pick<FigureLine, "tool" | "unit">;

const DAYS = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeZone: "UTC" });
const TIMES = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const DAY_MS = 86_400_000;

/** Whole days in UTC are named from the first to the last. Any other window is given by its times, on this clock. */
export function periodOf({ from, to }: NonNullable<FigureLine["window"]>): string {
  const [start, end] = [Date.parse(from), Date.parse(to)];
  const isDays = start % DAY_MS === 0 && end % DAY_MS === 0 && end > start;
  return isDays ? DAYS.formatRange(start, end - DAY_MS) : TIMES.formatRange(start, end);
}

export function restsOnPartialSource({ limits }: ShownFigure): boolean {
  return limits.some(({ code }) => code === "partial-source");
}

/** Empty if the rows could not be counted. */
export function rowsOf(figure: ShownFigure): string {
  return rowsKnown(figure, restsOnPartialSource(figure)) ?? "";
}

export function limitsOf({ limits }: ShownFigure): string {
  return limits.map(({ detail }) => detail).join("; ");
}
