import type { Difference } from "@/lib/contracts/cohort-result";

const SIGNED = new Intl.NumberFormat("en", {
  signDisplay: "exceptZero",
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

const points = (share: number): string => SIGNED.format(share * 100).replace("-", "−");

interface DifferenceWords {
  figure: string;
  range: string;
  /** It says which way, and never whether that is better. */
  reading: "Higher" | "Lower" | "Could be chance" | "Does not arise";
}

export function readDifference({
  difference,
  interval,
}: Pick<Difference, "difference" | "interval">): DifferenceWords {
  if (difference === null || interval === null)
    return { figure: "n/a", range: "", reading: "Does not arise" };
  const [low, high] = interval;
  const words = { figure: points(difference), range: `(${points(low)} to ${points(high)})` };
  if (low <= 0 && high >= 0) return { ...words, reading: "Could be chance" };
  return { ...words, reading: low > 0 ? "Higher" : "Lower" };
}
