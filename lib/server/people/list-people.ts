import { z } from "zod";
import type { Page, PageQuery } from "@/lib/contracts/fields";
import { Email, type Person } from "@/lib/contracts/person";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { readCursor, toPage } from "../store/pages";
import { toHoldings } from "./set-membership";
import { toPerson } from "./to-person";

const Cursor = z.object({ email: Email });

export async function listPeople(
  runtime: Runtime,
  member: Member,
  query: PageQuery,
): Promise<Result<Page<Person>>> {
  const after = readCursor(Cursor, query.cursor);
  if (!after.ok) return after;
  const rows = await runtime.prisma.membership.findMany({
    where: { accountId: member.account, person: { email: { gt: after.value?.email } } },
    orderBy: { person: { email: "asc" } },
    include: { person: true },
    take: query.limit + 1,
  });
  return ok(
    toPage(rows, query.limit, {
      key: (row) => ({ email: row.person.email }),
      item: (row) => toPerson(row.person, toHoldings(row)),
    }),
  );
}
