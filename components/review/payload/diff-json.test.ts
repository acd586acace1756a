import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { diffJson, sameStart } from "./diff-json";

describe("diffJson", () => {
  it("names each changed, added and removed place", () => {
    const before = { amount: 240, note: "x", flights: [{ date: "1" }, { date: "2" }] };
    const after = { amount: "240", flights: [{ date: "1" }, { date: "3" }], gift: null };
    expect(diffJson(before, after)).toEqual([
      { path: ["amount"], before: 240, after: "240" },
      { path: ["note"], before: "x", after: undefined },
      { path: ["flights", 1, "date"], before: "2", after: "3" },
      { path: ["gift"], before: undefined, after: null },
    ]);
  });

  it("tells an empty list from an empty object", () => {
    expect(diffJson({ a: [] }, { a: {} })).toEqual([{ path: ["a"], before: [], after: {} }]);
  });

  it("sees fields that are named like an object's own", () => {
    const paths = diffJson({}, JSON.parse('{"__proto__": 1, "constructor": 2}')).map(({ path }) => path);
    expect(paths).toEqual([["__proto__"], ["constructor"]]);
  });

  it("finds nothing exactly when the values are equal", () => {
    const json = fc.json({ maxDepth: 2 }).map((text) => JSON.parse(text));
    fc.assert(
      fc.property(json, json, (a, b) => {
        expect(diffJson(a, structuredClone(a))).toEqual([]);
        if (diffJson(a, b).length === 0) expect(a).toEqual(b);
      }),
    );
  });
});

describe("sameStart", () => {
  it("skips nothing of a short text", () => {
    expect(sameStart("refund 240", "refund 250")).toBe(0);
  });

  it("skips to just before a late change", () => {
    const same = "x".repeat(5000);
    expect(sameStart(`${same}a`, `${same}b`)).toBe(4960);
  });

  it("never splits a surrogate pair", () => {
    const same = `${"😀".repeat(100)}x`;
    expect(same.slice(sameStart(`${same}a`, `${same}b`)).isWellFormed()).toBe(true);
  });
});
