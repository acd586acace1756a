import { expect, it } from "vitest";
import { formatFigure, rowsKnown } from "./figure-words";

it.each([
  ["total", "EUR", "-1938.9", "-1,938.90 EUR"],
  ["total", "kg", "1938.9", "1,938.9 kg"],
  ["total", "USD", "1265793.0395", "1,265,793.0395 USD"],
  ["total", null, "-12345678901234567890.000001", "-12,345,678,901,234,567,890.000001"],
  ["total", "%", "12", "12%"],
  ["rate", "%", "0.82727272727272727273", "≈ 82.73%"],
  ["rate", "%", "0.5", "50%"],
  ["rate", "%", "0.999999", "≈ 100%"],
  ["rate", "%", "0.00000012345", "≈ 0.0000123%"],
  ["rate", "USD", "1234.56789", "≈ 1,234.5679 USD"],
  ["rate", null, "0", "0"],
  ["select", null, null, null],
] as const)("words a %s in %s of %s", (tool, unit, known_value, words) => {
  expect(formatFigure({ known_value }, { tool, unit })).toBe(words);
});

it("says when the rows are only those seen", () => {
  expect(rowsKnown({ known_rows: 1200, total_rows: 5000 }, false)).toBe("1,200 of 5,000 rows");
  expect(rowsKnown({ known_rows: 1, total_rows: 1 }, true)).toBe("1 of 1 row seen");
  expect(rowsKnown({ known_rows: null, total_rows: null }, false)).toBeNull();
});
