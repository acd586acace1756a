import { expect, it } from "vitest";
import type { Result } from "@/lib/contracts/result";
import { readChance, readTrials } from "./read-settings";

const answer = (read: Result<{ toString(): string }>) =>
  read.ok ? read.value.toString() : read.refusal.detail;

it.each(["0.7", "0,7", ".7", " 0.70 ", "70%", "70,0\u00A0%"])("reads %j as 0.7", (text) => {
  expect(answer(readChance(text))).toBe("0.7");
});

it.each([
  ["0", /^0$/],
  ["0.", /^0$/],
  ["100%", /^1$/],
  ["0.7%", /^0.007$/],
  ["70", /End a percentage with %/],
  ["100.1%", /at most 100%/],
  [`1.${"0".repeat(50)}1`, /at most 1/],
  [`70.${"0".repeat(50)}1%`, /10 decimal places/],
  ...["", ".", "-0.1", "1e-3", "0x1", "NaN", "7/10", "0.7.1"].map((text) => [text, /from 0 to 1/] as const),
])("answers the chance %j with %s", (text, expected) => {
  expect(answer(readChance(text))).toMatch(expected);
});

it("takes trials as digits, up to the limit", () => {
  expect(["1", " 20 ", "1000"].map((text) => answer(readTrials(text)))).toEqual(["1", "20", "1000"]);
  for (const text of ["", "0", "1001", "-1", "2.5", "1.000", "1,000", "1e2", "9".repeat(400)])
    expect(answer(readTrials(text))).toContain("from 1 to 1000");
});
