import { expect, it } from "vitest";
import { PULSE_MS, RefreshPace } from "./refresh-pace";

/** Each letter is one pulse's token. Those that led to a refresh are given back, and the others as dots. */
function refreshesOn(tokens: string, tookMs = 0): string {
  const pace = new RefreshPace();
  return tokens.replace(/./g, (token, pulse: number) => {
    if (!pace.isDue(token, pulse * PULSE_MS)) return ".";
    pace.refreshed(token, pulse * PULSE_MS);
    pace.took(tookMs);
    return token;
  });
}

it.each([
  ["at once for each change in a quiet account", "aabbcdd", "a.b.cd."],
  ["on every fourth pulse while changes keep coming", "abcdefghijk", "abc...g...k"],
  ["as soon as they stop, and at once from then on", "abcdeef", "abc..ef"],
  ["every 30 seconds with no change", "a".repeat(17), "a..............a."],
])("refreshes %s", (_, tokens, refreshes) => {
  expect(refreshesOn(tokens)).toBe(refreshes);
});

it("eases off a slow server while changes keep coming, but to no more than 30 seconds", () => {
  expect(refreshesOn("abcdefghijklmnopqrs", 1200)).toBe("abc.....i.....o....");
  expect(refreshesOn("abcdefghijklmnopqrs", 9000)).toBe("abc..............r.");
});
