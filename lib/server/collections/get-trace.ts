import { TraceFormat, type StoredTrace, type TraceFilter, type TraceLine } from "@/lib/contracts/collection";
import type { Page } from "@/lib/contracts/fields";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import { erasedOrMissing } from "../erasure/tombstones";
import type { Runtime } from "../runtime/runtime";
import { createdKey, readCursor, TimeKey, toPage } from "../store/pages";
import { Prisma, type Trace as Stored } from "../store/prisma/client";
import { findCollection } from "./get-collection";
import { loadTraces } from "./load-traces";

type Row = Pick<Stored, "id" | "name" | "format" | "createdAt">;

function show({ id, name, format, createdAt }: Row, collection: string): TraceLine {
  return {
    id,
    name: JSON.parse(name) as string,
    collection,
    format: TraceFormat.parse(format),
    created_at: createdAt.toISOString(),
  };
}

export async function getTrace(
  { prisma, pool }: Runtime,
  { account }: Member,
  id: string,
): Promise<Result<StoredTrace>> {
  const row = await prisma.trace.findFirst({
    where: { id, collection: { accountId: account } },
    include: { collection: true, parts: { select: { id: true } } },
  });
  if (row && !row.erasedAt) {
    for await (const trace of loadTraces(pool, [
      { trace: id, parts: row.parts.map((part) => Number(part.id)) },
    ]))
      return ok({ ...show(row, row.collection.name), trace });
  }
  return erasedOrMissing(prisma, account, id, "trace");
}

export async function listTraces(
  { prisma }: Runtime,
  member: Member,
  name: string,
  { limit, cursor, q }: TraceFilter,
): Promise<Result<Page<TraceLine>>> {
  const after = readCursor(TimeKey, cursor);
  if (!after.ok) return after;
  const collection = await findCollection(prisma, member, name);
  if (!collection.ok) return collection;
  const older = after.value
    ? Prisma.sql`AND (created_at, id) < (${new Date(after.value[0]).toISOString()}::timestamptz, ${after.value[1]})`
    : Prisma.empty;
  // Names are stored as JSON, so the text is looked for as JSON spells it.
  const named =
    q === undefined
      ? Prisma.empty
      : Prisma.sql`AND strpos(lower(name), lower(${JSON.stringify(q).slice(1, -1)})) > 0`;
  const rows = await prisma.$queryRaw<Row[]>`
    SELECT id, name, format, created_at AS "createdAt" FROM traces
    WHERE collection_id = ${collection.value.id} ${older} ${named}
    ORDER BY created_at DESC, id DESC LIMIT ${limit + 1}`;
  return ok(toPage(rows, limit, { key: createdKey, item: (row) => show(row, name) }));
}
