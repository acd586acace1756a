import type { Limit } from "@/lib/contracts/report-result";
import type { TablePlan } from "../definition/plan-table";
import { showTime, wallClockOf } from "../definition/iso-time";
import { counted, listed } from "../text/phrases";
import { groupDigits } from "./figure-words";
import type { RowList } from "./row-list";
import type { TableInput } from "./table-input";

const UTC = wallClockOf();

function describePartial(table: string, { seen, expected }: TableInput["coverage"]): string {
  const partial = `${table} is only part of its source`;
  if (expected === null) return seen === null ? partial : `${partial}, with ${counted(seen, "row")} seen`;
  const share = seen === null ? "" : `${groupDigits(String(seen))} seen of `;
  return `${partial}, with ${share}${counted(expected, "row")} expected`;
}

export function instantText(instant: number): string {
  return `${showTime(Math.floor(instant / 1000) * 1000, UTC)
    .replace("T", " ")
    .replace("Z", "")} UTC`;
}

/** What was declared of a table, as it bears on a measure whose window, if any, ends at `windowEnd`. */
export function coverageLimits(table: string, input: TableInput, windowEnd: number | null): Limit[] {
  const whole = { table, count: 0, rows: [] };
  const { coverage, observedAt } = input;
  if (coverage.status === "unavailable") {
    const remedy = `Supply ${table} once its source can be read. Do not take it to be empty.`;
    return [{ code: "unavailable-source", ...whole, detail: `${table} is unavailable`, remedy }];
  }

  const limits: Limit[] = [];
  if (coverage.status === "partial") {
    const remedy = `Supply the whole of ${table}.`;
    limits.push({ code: "partial-source", ...whole, detail: describePartial(table, coverage), remedy });
  }
  if (observedAt !== null && windowEnd !== null && observedAt < windowEnd) {
    const end = instantText(windowEnd);
    const detail = `${table} was observed at ${instantText(observedAt)}, before the window's end at ${end}`;
    const remedy = `Supply ${table} as observed at ${end} or later, end the window sooner, or run it as of an earlier time.`;
    limits.push({ code: "partial-source", ...whole, detail, remedy });
  }
  return limits;
}

function keyNames({ key }: TablePlan): string {
  return listed(key.map(({ name }) => name));
}

function remedyForRepeats({ name, deduplicate }: TablePlan): string {
  if (deduplicate === null)
    return `Keep one row for each key in ${name}, or have the definition say how to deduplicate it.`;
  return deduplicate.keep === "identical"
    ? `The rows differ, so neither can be dropped. Keep one row for each key in ${name}.`
    : `${deduplicate.by.name} is tied or missing, so no row is the latest. Correct it in ${name}.`;
}

export function duplicateKeyLimit(table: TablePlan, shown: Pick<Limit, "count" | "rows" | "sample">): Limit {
  const verb = shown.count === 1 ? "repeats" : "repeat";
  return {
    code: "duplicate-key",
    table: table.name,
    detail: `${counted(shown.count, "value")} of ${keyNames(table)} ${verb} in ${table.name}`,
    remedy: remedyForRepeats(table),
    ...shown,
  };
}

/** Such rows are counted, but any of them may be another row again, or the partner that one lacks. */
export function missingKeyLimit(table: TablePlan, rows: RowList): Limit {
  return {
    code: "missing-value",
    table: table.name,
    detail: `the key is missing in ${counted(rows.count, "row")} of ${table.name}, which cannot be checked for repeats`,
    remedy: `Fill in ${keyNames(table)} in ${table.name}.`,
    ...rows.shown,
  };
}

export function blocks({ code }: Limit): boolean {
  return code === "unavailable-source" || code === "duplicate-key";
}
