import fc from "fast-check";
import { expect, it } from "vitest";
import { parseNumber } from "./parse-number";
import { plainDecimal } from "./plain-decimal";

function readings(text: string): (string | undefined)[] {
  const parsed = parseNumber(text);
  return typeof parsed === "string" ? [parsed, parsed] : [parsed?.by["."], parsed?.by[","]];
}

it.each([
  ["14.00", "14", undefined],
  ["-0.0", "0", undefined],
  ["007", "7", "7"],
  ["+5", "5", "5"],
  [".5", "0.5", undefined],
  ["0,50", undefined, "0.5"],
  ["0,123", undefined, "0.123"],
  ["1,234", "1234", "1.234"],
  ["1.230", "1.23", "1230"],
  ["1234.567", "1234.567", undefined],
  ["1,234,567.89", "1234567.89", undefined],
  ["1.234.567,89", undefined, "1234567.89"],
  ["12,34,567", "1234567", undefined],
  ["1’234.50", "1234.5", undefined],
  ["1\u202F234,5\u00A0€", undefined, "1234.5"],
  ["-$1,200.00", "-1200", undefined],
  ["$-3", "-3", "-3"],
  ["($3.50)", "-3.5", undefined],
  ["$ (3)", "-3", "-3"],
  ["EUR 12", "12", "12"],
  ["12EUR", "12", "12"],
  ["Rs.500", "500", "500"],
  ["\u22127", "-7", "-7"],
  ["7.5-", "-7.5", undefined],
  ["10%", "0.1", "0.1"],
  ["(2,5 %)", undefined, "-0.025"],
  ["1.5E+3", "1500", undefined],
  ["2e-3", "0.002", "0.002"],
  ["１２", "12", "12"],
  ["12345678901234567890.123456789012345", "12345678901234567890.123456789012345", undefined],
])("reads %s", (text, withPoint, withComma) => {
  expect(readings(text)).toEqual([withPoint, withComma]);
});

it.each([
  "1,23,4",
  "1.2.3",
  "1 2",
  "12 kg",
  "5k",
  "ABC 12",
  "--1",
  "(-1)",
  "(1",
  "0x1F",
  "1e999",
  "1-2",
  "$",
  "inf",
  "10²",
])("does not take %s for a number", (text) => expect(parseNumber(text)).toBeUndefined());

it("gives a plain number the same form on the quick path as on the general one", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^-?[0-9]{1,6}(\.[0-9]{0,3}0{1,2})?$/), (text) => {
      expect(readings(text)[0]).toBe(plainDecimal(text));
      expect(Number(readings(text)[0])).toBe(Number(text) || 0);
    }),
    { seed: 4 },
  );
});
