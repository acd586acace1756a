import { describe, expect, it } from "vitest";
import { BLOCKED, complete, limit, partial } from "@/test/figures";
import { coverageParts } from "./coverage-parts";

const TRUNCATED = { ...partial("100"), known_rows: 5, limits: [limit("partial-source", "cut short")] };
const source = (expected: number | null) => ({ status: "partial" as const, seen: 5, expected });

describe("the coverage bar", () => {
  it("is full only when nothing is missing", () => {
    expect(coverageParts(complete("1"))).toMatchObject({ known: 1, unknown: 0, unseen: 0 });
    expect(coverageParts(partial("1"))).toMatchObject({ known: 0.8, unknown: 0.2, unseen: 0 });
    expect(coverageParts(BLOCKED)).toBeNull();
  });

  it("leaves room for the rows of a partial source that were not seen", () => {
    expect(coverageParts(TRUNCATED, source(20))).toEqual({
      known: 0.25,
      unknown: 0,
      unseen: 0.75,
      unseenRows: 15,
    });
    expect(coverageParts({ ...TRUNCATED, known_rows: 0, total_rows: 0 })).toMatchObject({
      known: 0,
      unseen: 1,
    });
  });

  it.each([source(null), source(5), undefined])(
    "has an open end when %j does not say how many",
    (coverage) => {
      const parts = coverageParts(TRUNCATED, coverage);
      expect(parts?.known).toBeLessThan(1);
      expect(parts?.unseenRows).toBeNull();
    },
  );
});
