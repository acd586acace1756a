import { z } from "zod";
import type { DeskNote } from "@/lib/contracts/desk";
import type { Page, PageQuery } from "@/lib/contracts/fields";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { readCursor, toPage } from "../store/pages";
import { findSubject } from "./find-subject";
import { toNote } from "./stored-note";

export async function listNotes(
  runtime: Runtime,
  { account }: Member,
  id: string,
  { cursor, limit }: PageQuery,
): Promise<Result<Page<DeskNote>>> {
  const subject = await findSubject(runtime, account, id);
  if (!subject.ok) return subject;
  const before = readCursor(z.int(), cursor);
  if (!before.ok) return before;

  const rows = await runtime.prisma.deskNote.findMany({
    where: {
      accountId: account,
      subject: subject.value,
      body: { not: "" },
      id: { lt: before.value ?? undefined },
    },
    orderBy: { id: "desc" },
    take: limit + 1,
  });
  return ok(toPage(rows, limit, { key: (row) => Number(row.id), item: toNote }));
}
