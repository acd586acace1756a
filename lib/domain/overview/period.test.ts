import { expect, it } from "vitest";
import { periodOf } from "./period";

const NOW = Date.parse("2030-01-31T23:30:00Z");
const period = (query) => periodOf({ days: 7, zone: "UTC", ...query }, NOW);

it.each([
  ["UTC", "2024-06-01", "2024-06-01T00:00Z", 24],
  ["Asia/Kathmandu", "2024-06-01", "2024-05-31T18:15Z", 24],
  ["Pacific/Kiritimati", "2024-06-01", "2024-05-31T10:00Z", 24],
  ["Etc/GMT+12", "2024-06-01", "2024-06-01T12:00Z", 24],
  ["Europe/Paris", "2024-10-27", "2024-10-26T22:00Z", 25],
  ["America/Santiago", "2024-09-08", "2024-09-08T04:00Z", 23],
])("in %s, %s starts at %s and has %i hours", (zone, day, start, hours) => {
  const since = Date.parse(start);
  expect(period({ zone, from: day, to: day }).value.days).toEqual([
    { day, since, until: since + hours * 3_600_000 },
  ]);
});

it("counts back from the zone's today", () => {
  expect(period({}).value).toMatchObject({ from: "2030-01-25", to: "2030-01-31" });
  expect(period({ zone: "Asia/Tokyo", days: 1 }).value).toMatchObject({
    from: "2030-02-01",
    to: "2030-02-01",
  });
});

it("takes a leap year, but not a day more, and not a period that runs backwards", () => {
  expect(period({ from: "2024-01-01", to: "2024-12-31" }).value.days).toHaveLength(366);
  expect(period({ from: "2024-01-01", to: "2025-01-01" }).refusal.detail).toMatch(/367 days/);
  expect(period({ from: "2024-01-02", to: "2024-01-01" }).refusal.detail).toMatch(/must not be after/);
});
