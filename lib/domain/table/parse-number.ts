import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import type { Readings } from "./convention";
import { currenciesOf } from "./currency";
import { plainDecimal, pointInPlain, withoutLastZeros } from "./plain-decimal";
import type { Written } from "./written";

export const DECIMAL_MARKS = [".", ","] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

export interface ParsedNumber extends Readings<DecimalMark, string> {
  /** Its sign or code, as written. */
  currency?: string;
}

const COMMA_FRACTION = /^-?(?:0|[1-9]\d{0,14}),\d\d?$/;
/** The point of "Rs.500" belongs to the currency. */
const PARTS = /^((?:Rs|Fr|kr)\.|\D*?)([.,]?\d(?:[\d.,' ]*\d)?)(?:[.,](?=$|e))?(e[-+]?\d+)?(\D*)$/i;
/** What may be left around the digits (#) once the currency and the spaces are gone. */
const SIGNED = /^(?:\+?#%?|%#|(-#%?|-%#|#%?-|\(#%?\)|\(#\)%))$/;
const CURRENCY = /[\p{L}\p{Sc}]+\.?/u;

/** Groups of three, or of two before the last as in India, with one separator throughout. */
const DIGITS: Record<DecimalMark, RegExp> = {
  ".": /^(\d*|[1-9]\d{0,2}([,' ])\d{3}(?:\2\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d+))?$/,
  ",": /^(\d*|[1-9]\d{0,2}([.' ])\d{3}(?:\2\d{3})*)(?:,(\d+))?$/,
};

/** Nobody writes these signs before an amount with a decimal comma and three places. */
const POINT_CURRENCY = /^[-(]*(?:US\$|[$£¥₹])-?\d{1,3}[.,]\d{3}\)?$/;

function normalize(text: string): string {
  if (/^[ -_a-~€£¥]*$/.test(text)) return text;
  return text
    .replace(/[’‘`´ʼ]/g, "'")
    .replace(/[\u200E\u200F\u202A-\u202E]/g, "")
    .replace(/[\uFF01-\uFFE6\s]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[−–‐‑‒]/g, "-");
}

interface Frame {
  currency: string | undefined;
  sign: "" | "-";
  /** The power of ten that a percent sign brings. */
  shift: number;
}

/** A file has few ways to frame its digits, such as "(#)" and "# €", and repeats them in every row. */
const frames = new Map<string, Frame>();
const REMEMBERED_FRAMES = 500;

function readFrame(text: string): Frame | undefined {
  const known = frames.get(text);
  if (known) return known;
  const currency = CURRENCY.exec(text)?.[0];
  if (currency !== undefined && currenciesOf(currency).length === 0) return undefined;
  const signed = SIGNED.exec(text.replace(CURRENCY, "").replaceAll(" ", ""));
  if (!signed) return undefined;
  const frame: Frame = { currency, sign: signed[1] ? "-" : "", shift: text.includes("%") ? -2 : 0 };
  if (frames.size < REMEMBERED_FRAMES) frames.set(text, frame);
  return frame;
}

function parseSpelled(text: string): ParsedNumber | undefined {
  const parts = PARTS.exec(text);
  const frame = parts && readFrame(`${parts[1] ?? ""}#${parts[4] ?? ""}`);
  if (!frame) return undefined;
  const { currency, sign, shift } = frame;
  const digits = parts[2] ?? "";
  const exponent = parts[3] ?? "";

  const valueBy = (mark: DecimalMark): string | undefined => {
    const match = DIGITS[mark].exec(digits);
    const grouped = match?.[1];
    if (grouped === undefined) return undefined;
    const whole = grouped.length > 3 ? grouped.replace(/\D/g, "") : grouped;
    if (exponent && whole !== grouped) return undefined;
    const plain = sign + whole + (match?.[3] ? `.${match[3]}` : "") + exponent;
    const point = shift === 0 ? pointInPlain(plain) : -1;
    return point < 0 ? plainDecimal(plain, shift) : withoutLastZeros(plain, point);
  };
  const by = { ".": valueBy("."), ",": valueBy(",") };
  if (by["."] === undefined && by[","] === undefined) return undefined;
  const pointIsUsual = (digits.includes(".") && currency === undefined) || POINT_CURRENCY.test(text);
  return { by, currency, usual: pointIsUsual ? "." : undefined };
}

/** A plain decimal if no decimal mark could change it, and otherwise its readings. Undefined if it is no number. */
export function parseNumber(cell: Written): string | ParsedNumber | undefined {
  const text = typeof cell === "string" ? cell : cell.number;
  // Nearly all cells are plain, and are read several times faster without patterns.
  const point = pointInPlain(text);
  if (typeof cell !== "string") {
    const plain = point < 0 ? plainDecimal(text) : withoutLastZeros(text, point);
    const { currency } = cell;
    const isPriced = plain !== undefined && currency !== undefined && currenciesOf(currency).length > 0;
    return isPriced ? { by: { ".": plain, ",": plain }, currency } : plain;
  }
  if (point === text.length) return withoutLastZeros(text, point);
  if (point > 0 && text.length - point !== 4) return { by: { ".": withoutLastZeros(text, point) } };
  if (COMMA_FRACTION.test(text))
    return { by: { ",": withoutLastZeros(text.replace(",", "."), text.indexOf(",")) } };
  return text.length > 2 * REPORT_LIMITS.cellDigits ? undefined : parseSpelled(normalize(text.trim()));
}
