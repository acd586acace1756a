import { expect, it } from "vitest";
import { readMean, readShare } from "./study-words";

it.each<[number, number, [number, number] | null, string]>([
  [12, 200, [0.0347, 0.1019], "12/200, 6.0% (3.5–10.2)"],
  [0, 0, null, "n/a"],
  [0, 4, [0, 0.4899], "0/4, 0.0% (0.0–49.0)"],
  [1, 9000, [0, 0.0006], "1/9000, <0.1% (0.0–0.1)"],
  [8999, 9000, [0.9994, 1], "8999/9000, >99.9% (99.9–100.0)"],
])("words the share %i of %i", (count, of, interval, words) => {
  expect(readShare({ count, of, interval }).words.join("")).toBe(words);
});

it.each<[number | null, number, [number, number] | null, "minutes" | "count", string]>([
  [12.34, 40, [10, 14.68], "minutes", "n=40, 12.3 min (10.0–14.7)"],
  [null, 0, null, "minutes", "n/a"],
  [2, 1, null, "count", "n=1, 2.00"],
  [0.004, 900, [0, 0.008], "count", "n=900, <0.01 (0.00–0.01)"],
])("words the mean %d of %i", (mean, of, interval, unit, words) => {
  expect(readMean({ mean, of, interval }, unit).words.join("")).toBe(words);
});
