const UNIT_MS = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000, ms: 1 } as const;
type Unit = keyof typeof UNIT_MS;
const UNITS = Object.keys(UNIT_MS) as Unit[];

export const DURATION_PATTERN = /^(\d{1,12})(ms|s|m|h|d)$/;

/** Milliseconds in a duration such as `15m`; NaN if the text is not one. */
export function durationMs(text: string): number {
  const [, count, written] = DURATION_PATTERN.exec(text) ?? [];
  const unit = UNITS.find((each) => each === written);
  return unit ? Number(count) * UNIT_MS[unit] : NaN;
}

/** The duration in the largest unit that divides it. */
export function formatDuration(ms: number): string {
  const unit = UNITS.find((each) => ms % UNIT_MS[each] === 0) ?? "ms";
  return `${Math.round(ms / UNIT_MS[unit])}${unit}`;
}
