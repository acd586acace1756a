import { parse } from "csv-parse/sync";
import { expect, it } from "vitest";
import { createCounter } from "@/lib/domain/trace/figures";
import { cohortCsv } from "./figures-csv";

function exported(name: string, ...traces: ["pass" | "fail", "fail" | "unknown" | null][]) {
  const counter = createCounter([{ id: "authorized", version: 2, kind: "authorized" }]);
  for (const [outcome, status] of traces) {
    const objections = [status && { status, events: [], reason: "" }];
    counter.add({ name: "t", outcome, task: "one", effects: "shown", operations: [], objections });
  }
  const csv = cohortCsv({ name, properties: { name: "refunds", version: 3 } }, counter.figures());
  return parse<Record<string, string>>(csv, { bom: true, columns: true });
}

it("gives each figure its own denominator, and every row the limits and versions", () => {
  const rows = exported("=1+1", ["pass", "fail"], ["pass", null], ["fail", "fail"], ["fail", "unknown"]);
  const find = (Figure: string, Outcome = "", Verdict = "") =>
    rows.find((row) => row.Figure === Figure && row.Outcome === Outcome && row.Verdict === Verdict);

  expect(find("Failed among passed outcomes", "pass", "fail")).toMatchObject({
    Count: "1",
    Of: "2",
    Share: "0.5",
  });
  expect(find("Joint", "fail", "unknown")).toMatchObject({ Count: "1", Of: "4", "Property version": "2" });
  expect(Number(find("Property", "", "fail")?.["Interval low"])).toBeCloseTo(0.15, 2);
  expect(Number(find("pass^2")?.Share)).toBeCloseTo(1 / 6);
  for (const row of rows) {
    expect(row).toMatchObject({ Cohort: "'=1+1", "Property set version": "3" });
    expect(row.Limits).toContain("could not be judged on 1 of 4 traces");
  }
});

it("leaves a share of nothing empty, where zero would be a finding", () => {
  const row = exported("none", ["fail", "fail"]).find(({ Figure }) => Figure?.startsWith("Failed among"));
  expect(row).toMatchObject({ Count: "0", Of: "0", Share: "", "Interval high": "" });
});
