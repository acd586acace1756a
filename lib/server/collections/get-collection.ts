import type { Collection } from "@/lib/contracts/collection";
import { Slug, type Page, type PageQuery } from "@/lib/contracts/fields";
import { ok, type Result } from "@/lib/contracts/result";
import { TRACE_LIMITS } from "@/lib/contracts/trace-limits";
import { notFound } from "../access/admit";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import type { Transaction } from "../store/database";
import { readCursor, toPage } from "../store/pages";
import { Prisma, type Collection as Stored } from "../store/prisma/client";

interface Row {
  name: string;
  agent: string | null;
  format: Collection["format"];
  traces: number;
  created_at: Date;
  updated_at: Date | null;
}

export async function findCollection(
  db: Transaction,
  { account }: Member,
  name: string,
): Promise<Result<Stored>> {
  const found = await db.collection.findUnique({ where: { accountId_name: { accountId: account, name } } });
  return found ? ok(found) : notFound("collection");
}

function readRows(
  { prisma }: Runtime,
  { account }: Member,
  which: Prisma.Sql,
  limit: number,
): Promise<Row[]> {
  return prisma.$queryRaw<Row[]>`
    SELECT c.name, c.agent, c.created_at,
      latest.format, latest.created_at AS updated_at,
      (SELECT count(*)::int FROM (
        SELECT FROM traces WHERE collection_id = c.id LIMIT ${TRACE_LIMITS.cohortTraces + 1}) first) AS traces
    FROM collections c LEFT JOIN LATERAL (
      SELECT format, created_at FROM traces WHERE collection_id = c.id ORDER BY created_at DESC LIMIT 1) latest ON true
    WHERE c.account_id = ${account} AND ${which} ORDER BY c.name LIMIT ${limit}`;
}

function show({ name, agent, format, traces, created_at, updated_at }: Row): Collection {
  return {
    name,
    agent,
    format,
    traces: { count: Math.min(traces, TRACE_LIMITS.cohortTraces), more: traces > TRACE_LIMITS.cohortTraces },
    created_at: created_at.toISOString(),
    updated_at: (updated_at ?? created_at).toISOString(),
  };
}

export async function getCollection(
  runtime: Runtime,
  member: Member,
  name: string,
): Promise<Result<Collection>> {
  const [row] = await readRows(runtime, member, Prisma.sql`c.name = ${name}`, 1);
  return row ? ok(show(row)) : notFound("collection");
}

export async function listCollections(
  runtime: Runtime,
  member: Member,
  { limit, cursor }: PageQuery,
): Promise<Result<Page<Collection>>> {
  const after = readCursor(Slug, cursor);
  if (!after.ok) return after;
  const rows = await readRows(runtime, member, Prisma.sql`c.name > ${after.value ?? ""}`, limit + 1);
  return ok(toPage(rows, limit, { key: ({ name }) => name, item: show }));
}
