import type { Page, PageQuery } from "@/lib/contracts/fields";
import type { QueueItem } from "@/lib/contracts/queue";
import { mapResult, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { fenceOf } from "../store/fences";
import { findCases, pageOfLines } from "../store/find-cases";
import { Prisma } from "../store/prisma/client";
import { readCard } from "../store/stored-action";

export async function listRestingCases(
  runtime: Runtime,
  member: Member,
  source: string,
  filter: PageQuery,
): Promise<Result<Page<QueueItem>>> {
  const fence = fenceOf({ kind: "source", key: source });
  const where = Prisma.sql`c.id IN (
    SELECT case_id FROM case_links WHERE account_id = ${member.account} AND fence = ${fence})`;
  const found = await findCases(runtime, member, { filter, order: "newest", where });
  return mapResult(found, (lines) => pageOfLines(lines, filter.limit, ({ card }) => readCard(card)));
}
