import type { Mean, Share } from "@/lib/contracts/study";

const Z = 1.959964;

export const rounded = (value: number): number => Math.round(value * 1e6) / 1e6;

/** Wilson's interval, which stays sensible at none and at all. */
export function shareOf(count: number, of: number): Share {
  if (of === 0) return { count, of, interval: null };
  const centre = (count + Z ** 2 / 2) / (of + Z ** 2);
  const reach = (Z / (of + Z ** 2)) * Math.sqrt((count * (of - count)) / of + Z ** 2 / 4);
  return {
    count,
    of,
    interval: [rounded(Math.max(0, centre - reach)), rounded(Math.min(1, centre + reach))],
  };
}

/** Of values that cannot be negative. */
export function meanOf(values: number[]): Mean {
  const of = values.length;
  if (of === 0) return { mean: null, of, interval: null };
  const mean = values.reduce((sum, value) => sum + value) / of;
  if (of === 1) return { mean: rounded(mean), of, interval: null };
  const reach = Z * Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (of - 1) / of);
  return { mean: rounded(mean), of, interval: [rounded(Math.max(0, mean - reach)), rounded(mean + reach)] };
}
