import type { TraceImport } from "@/lib/contracts/collection";
import type { Page, PageQuery } from "@/lib/contracts/fields";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { createdKey, olderThan, readCursor, TimeKey, toPage } from "../store/pages";
import type { TraceImport as Row } from "../store/prisma/client";
import { findCollection } from "./get-collection";
import type { ImportLine } from "./read-import";

export function showImport({ id, line, createdAt }: Row, collection: string): TraceImport {
  return { id, collection, ...(JSON.parse(line) as ImportLine), at: createdAt.toISOString() };
}

export async function listImports(
  runtime: Runtime,
  member: Member,
  name: string,
  { limit, cursor }: PageQuery,
): Promise<Result<Page<TraceImport>>> {
  const after = readCursor(TimeKey, cursor);
  if (!after.ok) return after;
  const collection = await findCollection(runtime.prisma, member, name);
  if (!collection.ok) return collection;
  const rows = await runtime.prisma.traceImport.findMany({
    where: { collectionId: collection.value.id, ...olderThan(after.value) },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    take: limit + 1,
  });
  return ok(toPage(rows, limit, { key: createdKey, item: (row) => showImport(row, name) }));
}
