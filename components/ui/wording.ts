import { counted } from "@/lib/domain/text/phrases";

const NUMBER = new Intl.NumberFormat("en");
const UNITS = [
  { ms: 86_400_000, name: "day", short: "d" },
  { ms: 3_600_000, name: "hour", short: "h" },
  { ms: 60_000, name: "minute", short: "min" },
  { ms: 1000, name: "second", short: "s" },
];

export function formatNumber(count: number): string {
  return NUMBER.format(count);
}

/** A span of time, rounded down to its largest unit: "12 min". */
export function roughSpan(ms: number): string {
  const unit = UNITS.find((each) => ms >= each.ms);
  return unit ? `${Math.floor(ms / unit.ms)} ${unit.short}` : "0 s";
}

/** A span of time, exactly: "90 minutes". */
export function exactSpan(ms: number): string {
  const unit = UNITS.find((each) => ms % each.ms === 0);
  return unit ? counted(ms / unit.ms, unit.name) : counted(ms, "millisecond");
}

/** Reads a field's name as a label: `payment_method` and `paymentMethod` give "Payment method". */
export function labelOf(name: string): string {
  const words = name.replace(
    /([a-z])([A-Z])(?=[a-z])/g,
    (_, end: string, start: string) => `${end} ${start.toLowerCase()}`,
  );
  const spaced = words.replace(/(?<=[A-Za-z\d])[_-](?=[A-Za-z\d])/g, " ").replace(/\bid\b/g, "ID");
  return spaced.replace(/^[a-z]/, (first) => first.toUpperCase());
}
