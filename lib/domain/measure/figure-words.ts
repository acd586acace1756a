import type { Figure, FigureStatus, Measure } from "@/lib/contracts/report-result";
import { counted } from "../text/phrases";
import { compareDecimals, decimalText, divide, multiply, ONE, parseDecimal, type Decimal } from "./decimal";

const HUNDRED = parseDecimal("100");
const PERCENT_PLACES = 2;
const RATE_PLACES = 4;
/** A small rate keeps this many digits, so that it never reads as zero. */
const LEAST_DIGITS = 3;

/** A currency's code or sign, with which 12.5 is written 12.50. No digit is ever rounded away. */
const MONEY = /^[A-Z]{3}$|\p{Sc}$/u;

const LABELS: Record<Measure["tool"], Record<FigureStatus, string>> = {
  total: { complete: "Total", partial: "Known subtotal", blocked: "No figure" },
  rate: { complete: "Rate", partial: "Rate among known rows", blocked: "No figure" },
  select: { complete: "Count", partial: "Known count", blocked: "No figure" },
};

/** A plain decimal with commas between its thousands. */
export function groupDigits(decimal: string): string {
  return decimal.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

function roundForReading(exact: Decimal, places: number): string {
  const leadingZeros = /^-?0\.(0*)/.exec(decimalText(exact))?.[1]?.length;
  const kept = leadingZeros === undefined ? places : Math.max(places, leadingZeros + LEAST_DIGITS);
  const rounded = divide(exact, ONE, kept);
  return `${compareDecimals(rounded, exact) === 0 ? "" : "≈ "}${groupDigits(decimalText(rounded))}`;
}

function formatNumber(value: string, { tool, unit }: Pick<Measure, "tool" | "unit">): string {
  if (tool !== "rate") return groupDigits(MONEY.test(unit ?? "") ? value.replace(/\.\d$/, "$&0") : value);
  const rate = parseDecimal(value);
  return unit === "%"
    ? roundForReading(multiply(rate, HUNDRED), PERCENT_PLACES)
    : roundForReading(rate, RATE_PLACES);
}

/** "1,265,793.0395 USD", or "≈ 82.73%" for a rate that was rounded. Null if there is no figure. */
export function formatFigure(
  figure: Pick<Figure, "known_value">,
  measure: Pick<Measure, "tool" | "unit">,
): string | null {
  if (figure.known_value === null) return null;
  const number = formatNumber(figure.known_value, measure);
  if (measure.unit === null) return number;
  return measure.unit === "%" ? `${number}%` : `${number} ${measure.unit}`;
}

export function figureLabel(status: FigureStatus, tool: Measure["tool"]): string {
  return LABELS[tool][status];
}

/** "4 of 5 rows". Of a partial source they are only the rows seen. Null if they could not be counted. */
export function rowsKnown(
  figure: Pick<Figure, "known_rows" | "total_rows">,
  partialSource: boolean,
): string | null {
  if (figure.known_rows === null || figure.total_rows === null) return null;
  const known = groupDigits(String(figure.known_rows));
  return `${known} of ${counted(figure.total_rows, "row")}${partialSource ? " seen" : ""}`;
}
