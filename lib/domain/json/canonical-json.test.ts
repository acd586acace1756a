import canonicalize from "canonicalize";
import fc from "fast-check";
import { expect, it } from "vitest";
import { canonicalJson } from "./canonical-json";

it("writes any JSON value as the reference implementation does", () => {
  const values = fc.oneof(
    fc.jsonValue({ stringUnit: "binary" }),
    fc.jsonValue({ stringUnit: "binary-ascii" }),
  );
  fc.assert(
    fc.property(values, (value) => void expect(canonicalJson(value)).toBe(canonicalize(value))),
    { seed: 8785, numRuns: 500 },
  );
});

it("leaves out undefined members, keeps the places of a list, and writes a date as its text", () => {
  const value = { a: undefined, b: [undefined, 1], c: new Date(0), d: "line\n" };
  expect(canonicalJson(value)).toBe('{"b":[null,1],"c":"1970-01-01T00:00:00.000Z","d":"line\\n"}');
});

it.each([NaN, Infinity, "\ud800", { "\udc00": 1 }, [[-Infinity]]])("refuses %j", (value) => {
  expect(() => canonicalJson(value)).toThrow(/no canonical form/);
});
