import type { Measure, Reading } from "@/lib/domain/study/study-words";

/** It always starts at zero. */
export interface Axis {
  end: number;
  ticks: string[];
}

const ROUND_ENDS = [1, 1.5, 2, 3, 4, 6, 8, 10];

/** Shares are drawn to 100%, so that a small difference looks small. Costs are drawn to a round number. */
export function axisFor({ kind }: Pick<Measure, "kind">, readings: Reading[]): Axis {
  if (kind === "share") return { end: 1, ticks: ["0", "50%", "100%"] };
  const most = Math.max(0, ...readings.map(({ value, interval }) => interval?.[1] ?? value ?? 0)) || 1;
  const power = 10 ** Math.floor(Math.log10(most));
  const end = ROUND_ENDS.map((step) => step * power).find((round) => round >= most) ?? most;
  return {
    end,
    ticks: [0, end / 2, end].map((tick) => tick.toLocaleString("en", { maximumSignificantDigits: 3 })),
  };
}

/** As a CSS length. */
export function placeOn({ end }: Axis, value: number): string {
  return `${(value / end) * 100}%`;
}
