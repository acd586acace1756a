import { z } from "zod";
import type { Key } from "@/lib/contracts/account";
import { Name, type Page, type PageQuery } from "@/lib/contracts/fields";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { readCursor, toPage } from "../store/pages";
import { toKey, WITH_ACTS_FOR } from "./to-key";

const Cursor = z.object({ key: Name });

export async function listKeys(
  runtime: Runtime,
  member: Member,
  query: PageQuery,
): Promise<Result<Page<Key>>> {
  const after = readCursor(Cursor, query.cursor);
  if (!after.ok) return after;
  // An id begins with the time at which it was made.
  const rows = await runtime.prisma.key.findMany({
    where: { accountId: member.account, id: { lt: after.value?.key } },
    orderBy: { id: "desc" },
    include: WITH_ACTS_FOR,
    take: query.limit + 1,
  });
  return ok(toPage(rows, query.limit, { key: (row) => ({ key: row.id }), item: toKey }));
}
