import { LIMITS } from "@/lib/contracts/limits";
import type { Count, QueueCounts } from "@/lib/contracts/queue";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { casesByShape, shapesOf } from "../store/case-shapes";
import { visibleTo } from "../store/find-cases";
import { Prisma } from "../store/prisma/client";
import { inView } from "./queue-views";

export const capped = (count: number): Count => ({
  count: Math.min(count, LIMITS.count),
  more: count > LIMITS.count,
});

export async function countQueue(runtime: Runtime, member: Member): Promise<Result<QueueCounts>> {
  const visible = visibleTo(member, "inbox");
  const limit = Prisma.sql`LIMIT ${LIMITS.count + 1}`;
  // What needs review and is not ready is blocked. One query serves both, since planning it is much of its cost.
  const shape = Prisma.sql`${visible} AND c.status = 'needs-review' AND (${inView("ready", member)}) = views.is_ready`;
  const [row] = await runtime.prisma.$queryRaw<[{ ready: number; blocked: number; has_actions: boolean }]>`
    WITH RECURSIVE ${shapesOf(member.account, true)}
    SELECT count(*) FILTER (WHERE is_ready)::int AS ready, count(*) FILTER (WHERE NOT is_ready)::int AS blocked,
      (SELECT c.id FROM cases c WHERE ${visible} ORDER BY c.created_at DESC LIMIT 1) IS NOT NULL AS has_actions
    FROM (VALUES (true), (false)) views (is_ready), LATERAL (SELECT FROM (${casesByShape(shape, limit)}) c ${limit}) first`;
  return ok({ ready: capped(row.ready), blocked: capped(row.blocked), has_actions: row.has_actions });
}
