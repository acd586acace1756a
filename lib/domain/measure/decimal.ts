/**
 * Exactly `units` divided by ten to the power `places`. It stands in for decimal.js, which takes several times
 * as long over a million rows and rounds sums and products to a set precision.
 */
export interface Decimal {
  readonly units: bigint;
  readonly places: number;
}

export const ZERO: Decimal = { units: 0n, places: 0 };
export const ONE: Decimal = { units: 1n, places: 0 };

/** A double holds a whole number of this many digits exactly. */
const SAFE_DIGITS = 15;
const [MINUS, POINT, DIGIT_ZERO] = [45, 46, 48];
/** Making a bigint costs more than all the rest of reading a number, and most numbers are small. */
const COMMON = new Array<bigint | undefined>(1 << 17).fill(undefined);
const POWERS: bigint[] = [];

function tenTo(power: number): bigint {
  return (POWERS[power] ??= 10n ** BigInt(power));
}

/** From plain text such as "-1234.5". */
export function parseDecimal(text: string): Decimal {
  if (text.length > SAFE_DIGITS) {
    const point = text.indexOf(".");
    return { units: BigInt(text.replace(".", "")), places: point === -1 ? 0 : text.length - point - 1 };
  }
  const isNegative = text.charCodeAt(0) === MINUS;
  let units = 0;
  let places = 0;
  for (let at = isNegative ? 1 : 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === POINT) places = text.length - at - 1;
    else units = units * 10 + (code - DIGIT_ZERO);
  }
  const whole = units < COMMON.length ? (COMMON[units] ??= BigInt(units)) : BigInt(units);
  return { units: isNegative ? -whole : whole, places };
}

/** Plain text with no exponent and no needless zeros, so that equal numbers give equal text. */
export function decimalText({ units, places }: Decimal): string {
  if (places === 0) return units.toString();
  const digits = (units < 0n ? -units : units).toString().padStart(places + 1, "0");
  const fraction = digits.slice(-places).replace(/0+$/, "");
  return `${units < 0n ? "-" : ""}${digits.slice(0, -places)}${fraction === "" ? "" : "."}${fraction}`;
}

function unitsAt(places: number, value: Decimal): bigint {
  return places === value.places ? value.units : value.units * tenTo(places - value.places);
}

export function add(a: Decimal, b: Decimal): Decimal {
  const places = Math.max(a.places, b.places);
  return { units: unitsAt(places, a) + unitsAt(places, b), places };
}

export function subtract(a: Decimal, b: Decimal): Decimal {
  const places = Math.max(a.places, b.places);
  return { units: unitsAt(places, a) - unitsAt(places, b), places };
}

export function multiply(a: Decimal, b: Decimal): Decimal {
  return { units: a.units * b.units, places: a.places + b.places };
}

/** Rounded to `places`, with halves away from zero, as spreadsheets round. `b` must not be zero. */
export function divide(a: Decimal, b: Decimal, places: number): Decimal {
  const shift = places + b.places - a.places;
  const dividend = shift > 0 ? a.units * tenTo(shift) : a.units;
  const divisor = shift < 0 ? b.units * tenTo(-shift) : b.units;
  const halves = (dividend * 2n) / divisor;
  return { units: (halves + (halves < 0n ? -1n : 1n)) / 2n, places };
}

/** Negative, zero or positive, as `a` is less than, equal to or more than `b`. */
export function compareDecimals(a: Decimal, b: Decimal): number {
  const places = Math.max(a.places, b.places);
  const left = unitsAt(places, a);
  const right = unitsAt(places, b);
  return left < right ? -1 : left > right ? 1 : 0;
}
