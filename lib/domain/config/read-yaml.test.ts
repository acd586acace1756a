import { expect, it } from "vitest";
import { readYaml } from "./read-yaml";

const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");

it.each([
  ["1.10: a\nnull: b\n010: c\n__proto__: d", '{"1.10":"a","null":"b","010":"c","__proto__":"d"}'],
  ["a: &x 1\nb: &y [*x]\nc: &x 2\nd: [*x, *y]", '{"a":1,"b":[1],"c":2,"d":[2,[1]]}'],
  ["x: 0\n<<: [{x: 1, y: 1}, {y: 2, z: 2}]\nz: 3", '{"x":0,"y":1,"z":3}'],
  ["[0x1F, 0o17, ~, {a}]", '[31,15,null,{"a":null}]'],
])("reads %j", (text, json) => {
  expect(JSON.stringify(readYaml(text).value)).toBe(json);
});

it.each([
  ['1: a\n"1": b', 2, /unique/],
  ["a: 0xFFFFFFFFFFFFFFFFF", 1, /would change/],
  ["a: &a\n  b: *a", 2, /inside its own anchor/],
  ["a: 1\n<<: text", 2, /Only maps/],
  ["a: 1\n---\nb: 2", 2, /one document/],
  [`a: &a ${"[".repeat(40)}${"]".repeat(40)}\nb: ${"[".repeat(40)}*a${"]".repeat(40)}`, 1, /deeper than 64/],
  ["[".repeat(100_000), 1, /deeper than 64/],
  ["- ".repeat(100_000), 1, /deeper than 64/],
])("refuses case %#", (text, line, message) => {
  expect(readYaml(text).errors[0]).toMatchObject({ line, message: expect.stringMatching(message) });
});

it("takes as much nesting as JSON may have", () => {
  const text = `${"[".repeat(64)}1${"]".repeat(64)}`;
  expect(readYaml(text).value).toEqual(JSON.parse(text));
});

it("lets every operation of the largest config share one anchor", () => {
  const { value } = readYaml(`first: &low {risk: low}\n${lines(1000, (index) => `o${index}: *low`)}`);
  expect(value.o999).toEqual({ risk: "low" });
});
