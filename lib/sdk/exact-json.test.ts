import { runInNewContext } from "node:vm";
import { describe, expect, it } from "vitest";
import { assertExactJson, comparableText } from "./exact-json";

describe("assertExactJson", () => {
  const cycle: Record<string, unknown> = {};
  cycle.self = cycle;

  it.each([
    [{ id: 1n }, "id: is a BigInt"],
    [{ amount: NaN }, "amount: is NaN"],
    [{ amount: -Infinity }, "amount: is -Infinity"],
    [{ id: 2 ** 53 }, "id: is a whole number too large"],
    [{ items: [1, undefined] }, "items[1]: is undefined"],
    [{ items: new Array(1) }, "items[0]: is undefined"],
    [{ by: { tags: new Map() } }, "by.tags: is an instance of Map"],
    [{ at: new Date(0) }, "at: is an instance of Date"],
    [{ toJSON: () => "other" }, "toJSON: is a function"],
    [cycle, "contains itself"],
  ])("refuses case %#, and names the place", (value, message) => {
    expect(() => assertExactJson(value)).toThrow(message);
  });

  it("accepts JSON values, absent fields and plain objects of any realm", () => {
    const value = { a: [null, true, "", 0.1, -(2 ** 53 - 1)], b: undefined, c: Object.create(null) };
    expect(() => assertExactJson({ ...value, d: runInNewContext("({ e: [{}] })") })).not.toThrow();
  });
});

it("compares values without regard to the order of keys", () => {
  expect(comparableText({ a: 1, b: [{ c: 2, d: 3 }] })).toBe(comparableText({ b: [{ d: 3, c: 2 }], a: 1 }));
  expect(comparableText([1, 2])).not.toBe(comparableText([2, 1]));
});
