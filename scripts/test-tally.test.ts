import { expect, it } from "vitest";
import { summaryLine, tallyPlaywright, tallyVitest } from "./test-tally.mjs";

const vitest = { numPassedTests: 10, numFailedTests: 0, numPendingTests: 0, numTodoTests: 0 };
const stats = { expected: 3, unexpected: 0, flaky: 0, skipped: 0 };

it.each([
  ["both pass", tallyPlaywright(0, { stats }), "13 passed, 0 failed"],
  ["a journey is flaky", tallyPlaywright(0, { stats: { ...stats, flaky: 1 } }), "13 passed, 1 failed"],
  ["tests fail", tallyVitest(1, { ...vitest, numFailedTests: 2 }), "20 passed, 2 failed"],
  ["a file does not load", tallyVitest(1, vitest), "20 passed, 1 failed"],
  ["a runner leaves no report", tallyPlaywright(1, undefined), "10 passed, 1 failed"],
  [
    "every journey is skipped",
    tallyPlaywright(0, { stats: { ...stats, expected: 0, skipped: 3 } }),
    "10 passed, 1 failed, 3 skipped",
  ],
])("sums up a run in which %s", (_case, second, line) => {
  expect(summaryLine([tallyVitest(0, vitest), second])).toBe(line);
});
