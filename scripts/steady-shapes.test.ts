import { runInThisContext } from "node:vm";
import { expect, it } from "vitest";
import { withSteadyShapes } from "./steady-shapes.mjs";

const LEAD = "__proto__: Object.prototype, ";

it("leads each literal that begins with a spread, after text that is not ASCII too", () => {
  const source = 'const a: A = { ...b, c: "😀é", d: { ...(e && { ...f }) } };';
  expect(withSteadyShapes("a.ts", source)).toBe(source.replaceAll("{ ...", `{ ${LEAD}...`));
});

it.each([
  "const { ...rest } = a;",
  "({ ...rest } = a);",
  "const a = { b, ...c }, d = '{ ...e }';",
  "const a = { ...b, __proto__: null };",
])("leaves %s alone", (source) => {
  expect(withSteadyShapes("a.ts", source)).toBe(source);
});

it("makes the same object, even of a member that is named __proto__", () => {
  const source = `({ ...JSON.parse('{"__proto__": {"polluted": 1}, "a": 1}'), b: 2 })`;
  const made = runInThisContext(withSteadyShapes("a.ts", source));
  expect(JSON.stringify(made)).toBe('{"__proto__":{"polluted":1},"a":1,"b":2}');
  expect(Object.getPrototypeOf(made)).toBe(Object.prototype);
});
