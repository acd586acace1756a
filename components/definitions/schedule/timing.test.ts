import { expect, it } from "vitest";
import { describeSchedule, toCron, toTiming } from "./timing";

it.each([
  [null, "Only when asked"],
  ["0 * * * *", "Every hour"],
  ["5 0 * * *", "Every day at 00:05 (Europe/Oslo)"],
  ["30 23 * * 0", "Every Sunday at 23:30 (Europe/Oslo)"],
  ["0 7 28 * *", "On day 28 of every month at 07:00 (Europe/Oslo)"],
  ["0 7 L * *", "On the last day of every month at 07:00 (Europe/Oslo)"],
  ...["0 7 31 * *", "0 7 1 * 1", "0 7 * * 1-5", "0 7 1 1 *", "15 * * * *"].map((cron) => [
    cron,
    `By the cron line ${cron} (Europe/Oslo)`,
  ]),
])("says %s in words, and saves it unchanged", (cron, words) => {
  expect(describeSchedule({ cron, time_zone: "Europe/Oslo", on_change: false })).toBe(words);
  expect(toCron(toTiming(cron))).toBe(cron);
});
