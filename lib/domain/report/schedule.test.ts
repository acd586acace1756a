import { expect, it } from "vitest";
import { nextRun } from "./schedule";

function next(cron: string, after: string, zone = "Europe/Paris") {
  const found = nextRun(cron, zone, Date.parse(after));
  return found.ok ? new Date(found.value).toISOString() : found.refusal.detail;
}

it.each([
  ["0 7 * * 1", "2030-03-20T00:00:00Z", "2030-03-25T06:00:00.000Z"],
  ["0 7 * * 1", "2030-03-25T06:00:00Z", "2030-04-01T05:00:00.000Z"],
  // 02:30 does not exist on the first of these days, and comes twice on the second.
  ["30 2 * * *", "2030-03-30T12:00:00Z", "2030-03-31T01:00:00.000Z"],
  ["30 2 * * *", "2030-10-27T00:30:00.200Z", "2030-10-28T01:30:00.000Z"],
  ["0 0 L * *", "2030-02-01T00:00:00Z", "2030-02-27T23:00:00.000Z"],
])("runs %s, after %s, at %s", (cron, after, expected) => {
  expect(next(cron, after)).toBe(expected);
});

it("is always later than now, even in the hour that the clocks repeat", () => {
  for (const after of ["2030-10-27T00:59:30.000Z", "2030-10-27T01:00:30.000Z", "2030-10-27T01:40:00.000Z"])
    for (const cron of ["* * * * *", "30 2 * * *", "45 * * * *"])
      expect(next(cron, after) > after).toBe(true);
});

it.each([
  ["* * * * * *", "five fields"],
  ["2030-01-01T00:00:00", "five fields"],
  ["61 * * * *", "not a cron line"],
  ["0 0 31 2 *", "never comes"],
])("refuses %s", (cron, cause) => {
  expect(next(cron, "2030-01-01T00:00:00Z")).toContain(cause);
});
