import { LIMITS } from "@/lib/contracts/limits";

interface Decimal {
  /** Without leading or trailing zeros; empty for zero. */
  digits: string;
  /** The value is `digits` times ten to this power. */
  exponent: number;
}

function toDecimal(text: string): Decimal {
  const [, whole = "", fraction = "", power = "0"] =
    /^[-+]?(\d*)(?:\.(\d*))?(?:e([-+]?\d+))?$/i.exec(text) ?? [];
  const all = (whole + fraction).replace(/^0+/, "");
  let end = all.length;
  while (all[end - 1] === "0") end--;
  return { digits: all.slice(0, end), exponent: Number(power) - fraction.length + all.length - end };
}

/** Why a number written in decimal cannot be carried as a double; undefined if it can. */
export function inexactNumber(text: string): string | undefined {
  if (text.length <= 15 && !/e/i.test(text)) return undefined;
  const written = toDecimal(text);
  if (written.digits === "") return undefined;

  const shown = text.length > 40 ? `${text.slice(0, 40)}…` : text;
  const value = Number(text);
  if (!Number.isFinite(value) || value === 0) return `${shown} is out of range; send it as a string`;

  if (written.exponent >= 0) {
    const carried = toDecimal(String(value));
    const same = carried.digits === written.digits && carried.exponent === written.exponent;
    return same
      ? undefined
      : `${shown} would change to ${String(value)} as a JSON number; send it as a string`;
  }
  if (written.digits.length <= LIMITS.fractionDigits) return undefined;
  return `${shown} has more than ${LIMITS.fractionDigits} significant digits; send it as a string`;
}
