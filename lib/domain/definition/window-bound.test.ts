import { expect, it } from "vitest";
import { wallClockOf } from "./iso-time";
import { parseBound, resolveBound } from "./window-bound";

// Paris moves from +01:00 to +02:00 early on Sunday 31 March 2030.
const AS_OF = Date.parse("2030-03-31T12:00+02:00");

it.each([
  ["2030-01-31", "2030-01-31T00:00+01:00"],
  ["2030-01-31 09:30", "2030-01-31T09:30+01:00"],
  ["2030-01-31T09:30:00Z", "2030-01-31T09:30Z"],
  ["as_of - 1d", "2030-03-30T12:00+01:00"],
  ["as_of - 24h", "2030-03-30T11:00+01:00"],
  ["as_of - 1mo", "2030-02-28T12:00+01:00"],
  ["start_of_day", "2030-03-31T00:00+01:00"],
  ["start_of_week+1w", "2030-04-01T00:00+02:00"],
  ["start_of_month + 1mo - 1d", "2030-03-31T00:00+01:00"],
  ["start_of_quarter - 1q", "2029-10-01T00:00+02:00"],
  ["start_of_year - 1y", "2029-01-01T00:00+01:00"],
])("reads %s in Paris", (text, expected) => {
  const paris = wallClockOf("Europe/Paris");
  expect(resolveBound(parseBound(text, paris), AS_OF, paris)).toBe(Date.parse(expected));
});
