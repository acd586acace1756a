import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import type { Measure } from "@/lib/contracts/report-result";
import { BLOCKED, complete, measure, partial } from "@/test/figures";
import { type Exported, figuresCsv } from "./figures-csv";

const AT = "2030-01-31T09:00:00.000Z";
const REPORT: Exported = {
  id: "rep_1",
  definition: { name: "revenue", version: 2, digest: "sha256:d" },
  as_of: AT,
  execution: "completed",
  release: "released-limited",
  delivery: { state: "pending", due_at: AT, delivered: null },
  stale: null,
  doubt: null,
};

function exported(measures: Measure[], more?: Partial<Exported>) {
  const receipt = { definition: "sha256:d", inputs: {}, result: "sha256:r", tool: "test@1" };
  const text = figuresCsv(
    { ...REPORT, ...more },
    { title: "", as_of: null, tables: [], handoff: "", measures, receipt },
  );
  return { text, rows: parse<Record<string, string>>(text, { bom: true, columns: true }) };
}

const GROUPED = measure(partial("140"), {
  groups: [
    { ...complete("0"), key: "=A1" },
    { ...BLOCKED, key: "B" },
    { ...partial("140"), key: null },
  ],
});

describe("a report as CSV", () => {
  it("keeps a partial figure out of the value column, and a blocked one from being zero", () => {
    expect(exported([GROUPED]).rows).toMatchObject([
      {
        scope: "all",
        label: "Known subtotal",
        value: "",
        known_value: "140",
        known_rows: "4",
        total_rows: "5",
      },
      { scope: "group", group: "'=A1", status: "complete", value: "0", limits: "" },
      { status: "blocked", value: "", known_value: "", known_rows: "", limits: "sales is unavailable" },
      {
        scope: "unknown-group",
        group: "",
        status: "partial",
        value: "",
        limits: "price is missing in 1 row",
      },
    ]);
  });

  it("repeats the report's state on every row", () => {
    const { rows } = exported([GROUPED], { release: "stale", stale: { since: AT, reason: "It changed." } });
    const states = rows.map(({ execution, release, delivery, warning }) => [
      execution,
      release,
      delivery,
      warning,
    ]);
    expect(states).toEqual(Array(4).fill(["completed", "stale", "pending", "STALE: It changed."]));
    expect(exported([GROUPED], { doubt: "It is down." }).rows[3]?.warning).toBe("It is down.");
  });

  it("writes a decimal as a number, with all of its digits", () => {
    const value = "-12345678901234567890.000000000000000001";
    expect(exported([measure(complete(value))]).text).toContain(`,${value},${value},`);
  });

  it("does not call a quotient a percentage", () => {
    const rate = measure(complete("0.5"), { tool: "rate", unit: "%", numerator: "1", denominator: "2" });
    expect(exported([rate]).rows).toMatchObject([{ value: "0.5", unit: "ratio", known_denominator: "2" }]);
  });
});
