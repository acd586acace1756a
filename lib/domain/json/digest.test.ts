import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { canonicalJson } from "./canonical-json";
import { digestOf } from "./digest";

it("sorts keys by UTF-16 code unit, and writes numbers in their shortest form", () => {
  const value = JSON.parse(
    '{"b": 1.50, "10": 1e2, "9": -0, "\\ufb33": 1e21, "😀": "\\u0000é", "__proto__": 1}',
  );
  expect(canonicalJson(value)).toBe('{"10":100,"9":0,"__proto__":1,"b":1.5,"😀":"\\u0000é","\ufb33":1e+21}');
});

it("does not take a field named toJSON for a method", () => {
  expect(canonicalJson({ toJSON: 1, b: { toJSON: "x", a: 1 } })).toBe(
    '{"b":{"a":1,"toJSON":"x"},"toJSON":1}',
  );
});

it("is the SHA-256 of that form", () => {
  const hex = createHash("sha256").update('{"a":"é","b":2}').digest("hex");
  expect(digestOf({ b: 2, a: "é" })).toBe(`sha256:${hex}`);
});
