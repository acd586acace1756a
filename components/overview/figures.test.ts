import { expect, it } from "vitest";
import { formatShare, formatWait } from "./figures";

it.each([
  [0, 0, null],
  [0, 5, "0%"],
  [1, 5000, "<0.1%"],
  [2, 3, "66.6%"],
  [29, 100, "29%"],
  [9499, 10_000, "94.9%"],
  [99_999, 100_000, "99.9%"],
  [7, 7, "100%"],
])("%i of %i is %s", (part, whole, text) => expect(formatShare(part, whole)).toBe(text));

it.each([
  [999, "under 1 s"],
  [59_000, "59 s"],
  [3_600_000, "1 h"],
  [7_140_000, "1 h 59 min"],
  [90_000_000, "1 d 1 h"],
])("%i ms is %s", (ms, text) => expect(formatWait(ms)).toBe(text));
