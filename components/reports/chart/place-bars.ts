import type { ShownFigure } from "../figure/shown-figure";

/** Shares of the axis, measured from its lowest value. */
export interface Span {
  start: number;
  size: number;
}

export interface Axis {
  zero: number;
  /** Null where there is no figure: that is a gap, and never a bar of no length. */
  spanOf: (figure: ShownFigure) => Span | null;
}

/** Good enough to draw and to sort by. What is written is always the exact decimal. */
export function roughValue({ known_value }: ShownFigure): number | null {
  if (known_value === null) return null;
  const largest = Number.MAX_VALUE / 2;
  return Math.max(-largest, Math.min(largest, Number(known_value)));
}

/** An axis that holds zero and all of these figures. */
export function axisFor(figures: ShownFigure[]): Axis {
  const values = figures.flatMap((figure) => roughValue(figure) ?? []);
  const low = Math.min(0, ...values);
  const length = Math.max(0, ...values) - low || 1;
  return {
    zero: Math.abs(low) / length,
    spanOf(figure) {
      const value = roughValue(figure);
      return value === null
        ? null
        : { start: (Math.min(0, value) - low) / length, size: Math.abs(value) / length };
    },
  };
}
