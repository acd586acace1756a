import type { Erasure } from "@/lib/contracts/erasure";
import type { Page, PageQuery } from "@/lib/contracts/fields";
import { ok, type Result } from "@/lib/contracts/result";
import { notFound } from "../access/admit";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { createdKey, olderThan, readCursor, TimeKey, toPage } from "../store/pages";
import { readErasure } from "./stored-erasure";

export async function getErasure(
  { prisma }: Runtime,
  { account }: Member,
  id: string,
): Promise<Result<Erasure>> {
  const row = await prisma.erasure.findFirst({ where: { id, accountId: account } });
  return row ? ok(readErasure(row)) : notFound("erasure");
}

export async function listErasures(
  { prisma }: Runtime,
  { account }: Member,
  { limit, cursor }: PageQuery,
): Promise<Result<Page<Erasure>>> {
  const after = readCursor(TimeKey, cursor);
  if (!after.ok) return after;
  const rows = await prisma.erasure.findMany({
    where: { accountId: account, ...olderThan(after.value) },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    take: limit + 1,
  });
  return ok(toPage(rows, limit, { key: createdKey, item: readErasure }));
}
