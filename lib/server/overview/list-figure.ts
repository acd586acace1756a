import type { Page } from "@/lib/contracts/fields";
import type { FigureCase, FigureFilter, FigurePageQuery } from "@/lib/contracts/overview";
import { mapResult, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { type CaseLine, findCases, pageOfLines } from "../store/find-cases";
import { beyond, readCursor, TimeKey } from "../store/pages";
import { Prisma } from "../store/prisma/client";
import { readCard } from "../store/stored-action";
import { catchUpTallies } from "./count-actions";
import { AUTHORITY, DECISION } from "./dimensions";
import { classesOf, periodIn, proposedIn, unresolvedFor } from "./figure-conditions";

interface CountedBy extends Pick<FigureCase, "authority" | "decision" | "settled_by" | "review_rules"> {
  status_at: Date;
  decided_at: Date | null;
}

const COUNTED_BY = Prisma.sql`c.status_at, c.decided_at, c.settled_by, c.review_rules,
  ${AUTHORITY} AS authority, ${DECISION} AS decision`;

/** Each class gives one page from the index, and the newest of those make the page. */
function onPage(account: string, filter: FigureFilter, after: TimeKey | null, limit: number): Prisma.Sql {
  const newest = Prisma.sql`ORDER BY created_at DESC, case_id DESC LIMIT ${limit + 1}`;
  return Prisma.sql`c.id = ANY (ARRAY(
    SELECT case_id FROM (${classesOf(account, filter)}) classes, LATERAL (
      SELECT case_id, created_at FROM counted_actions c
      WHERE account_id = ${account} AND class = classes.id AND ${proposedIn(periodIn(filter))}
        AND ${beyond("created_at, case_id", "DESC", after)}
      ${newest}) pages
    ${newest}))`;
}

function showCase(line: CaseLine & CountedBy): FigureCase {
  const { authority, decision, settled_by, review_rules } = line;
  return {
    ...readCard(line.card),
    ...{ authority, decision, settled_by, review_rules },
    status_at: line.status_at.toISOString(),
    decided_at: line.decided_at?.toISOString() ?? null,
  };
}

export async function listFigure(
  runtime: Runtime,
  member: Member,
  { limit, cursor, ...filter }: FigurePageQuery,
): Promise<Result<Page<FigureCase>>> {
  const after = readCursor(TimeKey, cursor);
  if (!after.ok) return after;
  const { age = "any" } = filter;
  await catchUpTallies(runtime, member.account);
  const found = await findCases<CountedBy>(runtime, member, {
    filter: { limit, cursor },
    order: "newest",
    where: age === "any" ? onPage(member.account, filter, after.value, limit) : unresolvedFor(age, filter),
    withErased: true,
    columns: COUNTED_BY,
  });
  return mapResult(found, (lines) => pageOfLines(lines, limit, showCase));
}
