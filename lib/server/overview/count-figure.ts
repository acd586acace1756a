import type { FigureFilter } from "@/lib/contracts/overview";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { Prisma } from "../store/prisma/client";
import { catchUpTallies } from "./count-actions";
import { classesOf, periodIn, proposedIn, unresolvedFor } from "./figure-conditions";
import { type Between, sumTallies, wholeQuarters } from "./slices";

/** The tallies have the whole quarters of an hour. What lies before and after them is counted one by one. */
function fromTallies(account: string, filter: FigureFilter): Prisma.Sql {
  const period = periodIn(filter);
  const whole = wholeQuarters(period);
  const oneByOne = (edge: Between): Prisma.Sql => Prisma.sql`(
    SELECT count(*) FROM classes, LATERAL (
      SELECT FROM counted_actions c
      WHERE ${edge.since < edge.until} AND account_id = ${account} AND class = classes.id AND ${proposedIn(edge)}
      OFFSET 0) found)`;
  return Prisma.sql`
    WITH classes AS (${classesOf(account, filter)})
    SELECT (
      (SELECT coalesce(sum(count), 0) FROM (${sumTallies(account, "class", [whole])}) sums WHERE key IN (TABLE classes))
      + ${oneByOne({ since: period.since, until: whole.since })}
      + ${oneByOne({ since: whole.until, until: period.until })})::int AS count`;
}

export async function countFigure(
  runtime: Runtime,
  { account }: Member,
  filter: FigureFilter,
): Promise<Result<{ count: number }>> {
  const { age = "any" } = filter;
  await catchUpTallies(runtime, account);
  const [row] = await runtime.prisma.$queryRaw<[{ count: number }]>(
    age === "any"
      ? fromTallies(account, filter)
      : Prisma.sql`SELECT count(*)::int FROM cases c WHERE c.account_id = ${account} AND ${unresolvedFor(age, filter)}`,
  );
  return ok(row);
}
