import { Cron } from "croner";
import { invalid, ok, type Result } from "@/lib/contracts/result";
import type { Instant } from "../obligation/obligation";

const EXAMPLE = "such as 0 7 * * 1 for 07:00 on Mondays";

/** The first time after `now` that a cron line names, on the wall clock of a zone. */
export function nextRun(cron: string, timezone: string, now: Instant): Result<Instant> {
  const refuse = (message: string): Result<Instant> => invalid({ path: "cron", message });
  // The library would also take seconds, years and a single date.
  if (cron.trim().split(/\s+/).length !== 5 || cron.includes(":"))
    return refuse(`must be five fields (minute, hour, day, month, weekday), ${EXAMPLE}`);
  try {
    const next = new Cron(cron, { timezone }).nextRun(new Date(now));
    return next ? ok(next.getTime()) : refuse("names a day that never comes");
  } catch (error) {
    const cause = error instanceof Error ? error.message.replace(/^CronPattern: |\.$/g, "") : "";
    return refuse(`is not a cron line, ${EXAMPLE}: ${cause}`);
  }
}
