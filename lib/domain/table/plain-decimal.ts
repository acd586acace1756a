import { REPORT_LIMITS } from "@/lib/contracts/report-limits";

const [MINUS, POINT, ZERO, NINE] = [45, 46, 48, 57];
const SCIENTIFIC = /^([-+]?)(\d*)(?:\.(\d*))?(?:e([-+]?\d+))?$/i;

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

/** Where the point is in a short number such as -12.50, or its length if it has none. Otherwise -1. */
export function pointInPlain(text: string): number {
  const { length } = text;
  const start = text.charCodeAt(0) === MINUS ? 1 : 0;
  if (length === start || length > 30) return -1;
  let point = length;
  for (let at = start; at < length; at++) {
    const code = text.charCodeAt(at);
    if (code === POINT && point === length && at > start && at < length - 1) point = at;
    else if (code < ZERO || code > NINE) return -1;
  }
  return text.charCodeAt(start) === ZERO && point > start + 1 ? -1 : point;
}

/** `plainDecimal` for such a number, but quicker. */
export function withoutLastZeros(text: string, point: number): string {
  let end = text.length;
  while (end > point && (end === point + 1 || text.charCodeAt(end - 1) === ZERO)) end--;
  const short = end === text.length ? text : text.slice(0, end);
  return short === "-0" ? "0" : short;
}
