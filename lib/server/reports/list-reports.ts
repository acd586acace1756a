import { rolesPermit } from "@/lib/contracts/access";
import type { Page } from "@/lib/contracts/fields";
import { LIMITS } from "@/lib/contracts/limits";
import type { ReportCounts, ReportFilter, ReportLine } from "@/lib/contracts/report";
import { mapResult, ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import { capped } from "../queue/count-queue";
import type { Runtime } from "../runtime/runtime";
import { findCases, pageOfLines, visibleTo } from "../store/find-cases";
import { Prisma } from "../store/prisma/client";
import { readerKeys, readLine } from "../store/stored-report";

function releasedTo({ party, groups }: Member): Prisma.Sql {
  return Prisma.sql`r.audience && ${readerKeys({ id: party.id, groups })}::text[]`;
}

export async function listReports(
  runtime: Runtime,
  member: Member,
  filter: ReportFilter,
): Promise<Result<Page<ReportLine>>> {
  const { definition, release, execution, delivery, audience, ...rest } = filter;
  const readerOnly = member.party.kind === "person" && !rolesPermit(member.roles, "report.inspect");
  const conditions = [
    Prisma.sql`r.case_id = c.id`,
    ...(execution ? [Prisma.sql`r.execution = ${execution}`] : []),
    ...(delivery ? [Prisma.sql`r.delivery = ${delivery}`] : []),
    ...(audience === "me" || readerOnly ? [releasedTo(member)] : []),
  ];
  const found = await findCases(runtime, member, {
    kind: "report",
    filter: { ...rest, operation: definition, status: release },
    order: "newest",
    where: Prisma.sql`EXISTS (SELECT FROM reports r WHERE ${Prisma.join(conditions, " AND ")})`,
  });
  return mapResult(found, (lines) => pageOfLines(lines, filter.limit, ({ card }) => readLine(card)));
}

export async function countReports({ prisma }: Runtime, member: Member): Promise<Result<ReportCounts>> {
  const count = (rows: Prisma.Sql): Prisma.Sql =>
    Prisma.sql`(SELECT count(*)::int FROM (${rows} LIMIT ${LIMITS.count + 1}) first)`;
  const toRelease = Prisma.sql`
    SELECT FROM cases c WHERE ${visibleTo(member, "report")} AND c.status = 'awaiting-review'
      AND ${rolesPermit(member.roles, "report.manage")}`;
  const toOpen = Prisma.sql`
    SELECT FROM reports r WHERE r.account_id = ${member.account} AND ${releasedTo(member)}
      AND r.delivery IN ('pending', 'overdue') AND r.released_by <> ${member.party.id}`;
  const [row] = await prisma.$queryRaw<[{ release: number; open: number }]>`
    SELECT ${count(toRelease)} AS release, ${count(toOpen)} AS open`;
  return ok({ to_release: capped(row.release), to_open: capped(row.open) });
}
