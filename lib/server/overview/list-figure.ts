import type { Page } from "@/lib/contracts/fields";
import type { FigureCase, FigureFilter, FigurePageQuery } from "@/lib/contracts/overview";
import { OVERVIEW } from "@/lib/contracts/overview-limits";
import { invalid, ok, type Result } from "@/lib/contracts/result";
import { counted } from "@/lib/domain/text/phrases";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { type CaseLine, findCases, pageOfLines, visibleTo } from "../store/find-cases";
import { Prisma } from "../store/prisma/client";
import { readCard } from "../store/stored-action";
import { DIMENSIONS } from "./dimensions";
import { conditionsOf, rangeOf } from "./figure-conditions";

interface CountedBy extends Pick<FigureCase, "authority" | "decision" | "settled_by" | "review_rules"> {
  status_at: Date;
  decided_at: Date | null;
}

const COUNTED_BY = Prisma.sql`c.status_at, c.decided_at, c.settled_by, c.review_rules,
  ${DIMENSIONS.authority} AS authority, ${DIMENSIONS.decision} AS decision`;

/** The figure's whole condition, unless answering it would read more actions than an overview does. */
async function boundedCondition(
  { prisma }: Runtime,
  member: Member,
  filter: FigureFilter,
): Promise<Result<Prisma.Sql>> {
  const all = (conditions: Prisma.Sql[]): Prisma.Sql =>
    Prisma.join([visibleTo(member), ...conditions], " AND ");
  const beyond = await prisma.$queryRaw<unknown[]>`
    SELECT 1 FROM cases c WHERE ${all(rangeOf(filter))} OFFSET ${OVERVIEW.actions} LIMIT 1`;
  if (beyond.length === 0) return ok(all(conditionsOf(filter)));
  return invalid({
    path: "since",
    message: `leaves more than ${counted(OVERVIEW.actions, "action")} to read; choose a shorter period`,
  });
}

export async function countFigure(
  runtime: Runtime,
  member: Member,
  filter: FigureFilter,
): Promise<Result<{ count: number }>> {
  const where = await boundedCondition(runtime, member, filter);
  if (!where.ok) return where;
  const [row] = await runtime.prisma.$queryRaw<[{ count: number }]>`
    SELECT count(*)::int FROM cases c WHERE ${where.value}`;
  return ok(row);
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
  const where = await boundedCondition(runtime, member, filter);
  if (!where.ok) return where;
  const lines = await findCases<CountedBy>(runtime, member, {
    filter: { limit, cursor },
    order: "newest",
    where: where.value,
    withErased: true,
    columns: COUNTED_BY,
  });
  return lines.ok ? ok(pageOfLines(lines.value, limit, showCase)) : lines;
}
