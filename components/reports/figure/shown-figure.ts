import type { FigureLine } from "@/lib/contracts/report";
import { rowsKnown } from "@/lib/domain/measure/figure-words";

/** What a measure, one of its groups and a line of the library all have. */
export type ShownFigure = Omit<FigureLine, "id" | "title" | "tool" | "unit">;
export type MeasureKind = Pick<FigureLine, "tool" | "unit">;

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
