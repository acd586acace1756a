import type { Schedule } from "@/lib/contracts/definition";

export const REPEATS = ["none", "hourly", "daily", "weekly", "monthly", "cron"] as const;
export const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
/** Later days would skip some months. L is cron's word for the last. */
export const MONTH_DAYS = [...Array.from({ length: 28 }, (_, index) => String(index + 1)), "L"];

/** A cron line as the form asks for it. Each field keeps its value while another repeat is chosen. */
export interface Timing {
  repeat: (typeof REPEATS)[number];
  /** Such as 07:30. */
  time: string;
  weekday: string;
  day: string;
  cron: string;
}

const SIMPLE = /^([1-5]?\d) (1?\d|2[0-3]) (\S+) \* ([*0-6])$/;

export function toTiming(cron: string | null): Timing {
  const timing: Timing = { repeat: "cron", time: "07:00", weekday: "1", day: "1", cron: cron ?? "" };
  if (cron === null) return { ...timing, repeat: "none" };
  if (cron === "0 * * * *") return { ...timing, repeat: "hourly" };
  const [, minute = "", hour = "", day = "", weekday = ""] = SIMPLE.exec(cron) ?? [];
  const time = `${hour.padStart(2, "0")}:${minute.padStart(2, "0")}`;
  if (day === "*")
    return weekday === "*"
      ? { ...timing, repeat: "daily", time }
      : { ...timing, repeat: "weekly", time, weekday };
  return MONTH_DAYS.includes(day) && weekday === "*" ? { ...timing, repeat: "monthly", time, day } : timing;
}

export function toCron({ repeat, time, weekday, day, cron }: Timing): string | null {
  const at = time.split(":").slice(0, 2).map(Number).reverse().join(" ");
  switch (repeat) {
    case "none":
      return null;
    case "hourly":
      return "0 * * * *";
    case "daily":
      return `${at} * * *`;
    case "weekly":
      return `${at} * * ${weekday}`;
    case "monthly":
      return `${at} ${day} * *`;
    case "cron":
      return cron.trim();
  }
}

function describeTiming({ repeat, time, weekday, day, cron }: Timing, zone: string): string | null {
  switch (repeat) {
    case "none":
      return null;
    case "hourly":
      return "Every hour";
    case "daily":
      return `Every day at ${time} (${zone})`;
    case "weekly":
      return `Every ${WEEKDAYS[Number(weekday)] ?? weekday} at ${time} (${zone})`;
    case "monthly":
      return `On ${day === "L" ? "the last day" : `day ${day}`} of every month at ${time} (${zone})`;
    case "cron":
      return `By the cron line ${cron} (${zone})`;
  }
}

export function describeSchedule({ cron, time_zone, on_change }: Omit<Schedule, "next_at">): string {
  const timed = describeTiming(toTiming(cron), time_zone);
  if (timed === null) return on_change ? "Whenever its data changes" : "Only when asked";
  return on_change ? `${timed}, and whenever its data changes` : timed;
}
