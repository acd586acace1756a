import type { Overview, PeriodQuery } from "@/lib/contracts/overview";
import { OVERVIEW } from "@/lib/contracts/overview-limits";
import { ok, type Result } from "@/lib/contracts/result";
import { showTime } from "@/lib/domain/obligation/show-obligation";
import { periodOf } from "@/lib/domain/overview/period";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { visibleTo } from "../store/find-cases";
import { Prisma } from "../store/prisma/client";
import { proposedIn } from "./figure-conditions";
import { tallyCases } from "./tally-cases";

/** `mostActions` bounds the work: a period that holds more is shortened to its latest, and says so. */
export async function getOverview(
  runtime: Runtime,
  member: Member,
  query: PeriodQuery,
  mostActions: number = OVERVIEW.actions,
): Promise<Result<Overview>> {
  const [{ now }] = await runtime.prisma.$queryRaw<[{ now: Date }]>`SELECT now()`;
  const period = periodOf(query, now.getTime());
  if (!period.ok) return period;

  // Ending now keeps later proposals out of the lists that the figures link to.
  const until = Math.max(period.value.since, Math.min(period.value.until, now.getTime() + 1));
  const within = (since: number): Prisma.Sql =>
    Prisma.join(
      [visibleTo(member), ...proposedIn({ since: showTime(since), until: showTime(until) })],
      " AND ",
    );
  const [beyond] = await runtime.prisma.$queryRaw<{ created_at: Date }[]>`
    SELECT c.created_at FROM cases c WHERE ${within(period.value.since)}
    ORDER BY c.created_at DESC OFFSET ${mostActions} LIMIT 1`;
  const since = beyond ? beyond.created_at.getTime() + 1 : period.value.since;

  const days = period.value.days
    .filter((day) => day.until > since && day.since < until)
    .map((day) => ({
      day: day.day,
      since: showTime(Math.max(day.since, since)),
      until: showTime(Math.min(day.until, until)),
    }));
  const { daily, rules, ...tallies } = await tallyCases(runtime, member, {
    where: within(since),
    dayStarts: days.map((day) => day.since),
  });
  const { from, to } = period.value;
  return ok({
    as_of: now.toISOString(),
    period: {
      from,
      to,
      zone: query.zone,
      since: showTime(since),
      until: showTime(until),
      shortened: !!beyond,
    },
    ...tallies,
    days: days.map((day, index) => ({ ...day, statuses: daily[index + 1] ?? {} })),
    rules: rules.slice(0, OVERVIEW.rules),
    more_rules: rules.length > OVERVIEW.rules,
  });
}
