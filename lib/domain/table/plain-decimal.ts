import { REPORT_LIMITS } from "@/lib/contracts/report-limits";

const SCIENTIFIC = /^([-+]?)(\d*)\.?(\d*)(?:e([-+]?\d+))?$/i;

/**
 * Writes a number such as "-01.50e3", times ten to the power `shift`, in its one plain form, so that equal
 * numbers are equal keys. Undefined if that would have too many digits.
 */
export function plainDecimal(text: string, shift = 0): string | undefined {
  const [, sign, whole = "", fraction = "", exponent = "0"] = SCIENTIFIC.exec(text) ?? [];
  const all = whole + fraction;
  const start = all.search(/[1-9]/);
  if (start < 0) return sign === undefined ? undefined : "0";
  let end = all.length;
  while (all[end - 1] === "0") end--;

  const digits = all.slice(start, end);
  const point = whole.length - start + Number(exponent) + shift;
  if (Math.max(point, digits.length, digits.length - point) > REPORT_LIMITS.cellDigits) return undefined;
  const minus = sign === "-" ? "-" : "";
  if (point <= 0) return `${minus}0.${"0".repeat(-point)}${digits}`;
  if (point >= digits.length) return minus + digits.padEnd(point, "0");
  return `${minus}${digits.slice(0, point)}.${digits.slice(point)}`;
}
