import type { Overview, PeriodQuery } from "@/lib/contracts/overview";
import { ok, type Result } from "@/lib/contracts/result";
import { showTime } from "@/lib/domain/obligation/show-obligation";
import { figuresOf } from "@/lib/domain/overview/figures";
import { periodOf } from "@/lib/domain/overview/period";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { databaseNow } from "../store/database";
import { catchUpTallies } from "./count-actions";
import { readTallies } from "./read-tallies";

export async function getOverview(
  runtime: Runtime,
  { account }: Member,
  query: PeriodQuery,
): Promise<Result<Overview>> {
  const period = periodOf(query, (await databaseNow(runtime.prisma)).getTime());
  if (!period.ok) return period;
  await catchUpTallies(runtime, account);
  const { as_of, classes, daily, median_ms, p90_ms, ages, oldest_since } = await readTallies(
    runtime,
    account,
    period.value,
  );

  const { from, to, since, days } = period.value;
  // Ending now keeps later proposals out of the lists that the figures link to.
  const until = Math.max(since, Math.min(period.value.until, as_of.getTime() + 1));
  const { waits, ...figures } = figuresOf(classes);
  return ok({
    as_of: as_of.toISOString(),
    period: { from, to, zone: query.zone, since: showTime(since), until: showTime(until) },
    ...figures,
    days: days
      .filter((day) => day.since < until)
      .map((day, index) => ({
        day: day.day,
        since: showTime(day.since),
        until: showTime(Math.min(day.until, until)),
        statuses: daily[index] ?? {},
      })),
    decisions: { waits, median_ms, p90_ms },
    unresolved: { ages, oldest_since: oldest_since?.toISOString() ?? null },
  });
}
