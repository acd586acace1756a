import { Name, type Page, type PageQuery, type Party } from "@/lib/contracts/fields";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { readCursor, toPage } from "../store/pages";

/** Names alone: emails and roles are for those who may inspect the account. */
export async function listOperators(
  { prisma }: Runtime,
  { account }: Member,
  { cursor, limit }: PageQuery,
): Promise<Result<Page<Party>>> {
  const after = readCursor(Name, cursor);
  if (!after.ok) return after;
  const rows = await prisma.membership.findMany({
    where: { accountId: account, roles: { has: "operator" }, personId: { gt: after.value ?? undefined } },
    orderBy: { personId: "asc" },
    select: { person: { select: { id: true, name: true } } },
    take: limit + 1,
  });
  return ok(
    toPage(rows, limit, {
      key: ({ person }) => person.id,
      item: ({ person }): Party => ({ kind: "person", ...person }),
    }),
  );
}
