import { describe, expect, it } from "vitest";
import type { Figure, Measure } from "@/lib/contracts/report-result";
import { BLOCKED, complete, measure, partial } from "@/test/figures";
import { chartedGroups } from "./charted-groups";
import { axisFor } from "./place-bars";
import { type Run, runPoints } from "./run-points";

function spansOf(...figures: Figure[]) {
  return figures.map(axisFor(figures).spanOf);
}

describe("bars", () => {
  it("run both ways from zero, and leave a gap where there is no figure", () => {
    expect(spansOf(complete("-100"), partial("300"), complete("0"), BLOCKED)).toEqual([
      { start: 0, size: 0.25 },
      { start: 0.25, size: 0.75 },
      { start: 0.25, size: 0 },
      null,
    ]);
  });

  it("stay on the axis when every figure is zero, or too large for a float", () => {
    expect(spansOf(complete("0"))).toEqual([{ start: 0, size: 0 }]);
    const huge = "9".repeat(400);
    expect(spansOf(complete(`-${huge}`), complete(huge))).toEqual([
      { start: 0, size: 0.5 },
      { start: 0.5, size: 0.5 },
    ]);
  });
});

describe("groups", () => {
  const groups = Array.from({ length: 4997 }, (_, index) => ({
    ...complete(String(index)),
    key: `g${index}`,
  }));

  it("keep their order while they all fit", () => {
    expect(chartedGroups(groups.slice(0, 15))).toEqual({ shown: groups.slice(0, 15), note: null });
  });

  it("are cut to the largest, with a count of the limits that were left off", () => {
    const { shown, note } = chartedGroups([
      ...groups,
      { ...complete("-9000"), key: "refunds" },
      { ...partial("1"), key: null },
      { ...BLOCKED, key: "lost" },
    ]);
    expect(shown.slice(0, 2).map(({ key }) => key)).toEqual(["refunds", "g4996"]);
    expect(shown).toHaveLength(15);
    expect(note).toContain("of 5,000 groups. Of the others, 1 partial and 1 blocked");
  });
});

it("keeps every run in the order of time, and marks those that are not alike", () => {
  const run = (id: string, version: number, figures: Measure[], more?: Partial<Run>): Run => ({
    id,
    definition: { name: "revenue", version, digest: "" },
    as_of: "",
    execution: "completed",
    stale: null,
    doubt: null,
    figures,
    ...more,
  });
  const revenue = measure(complete("190"));
  const open = run("d", 2, [revenue]);
  const earlier = [
    run("c", 2, [], { execution: "failed", stale: { since: "", reason: "" } }),
    run("b", 1, [{ ...revenue, unit: "EUR" }]),
    run("a", 1, [{ ...revenue, id: "other" }]),
  ];
  expect(runPoints([open, ...earlier], open, revenue)).toMatchObject([
    { figure: undefined, gap: "Not in this version", marks: ["Definition version 1"] },
    { comparable: false, marks: ["Definition version 1", "Another tool or unit, so not drawn"] },
    { figure: undefined, gap: "Run failed", marks: ["Stale"] },
    { figure: revenue, comparable: true, marks: ["This run"] },
  ]);
});
