import { z } from "zod";
import type { Definition, DefinitionVersion } from "@/lib/contracts/definition";
import { Slug, type Page, type PageQuery } from "@/lib/contracts/fields";
import { ok, type Result } from "@/lib/contracts/result";
import { feedsOf, offerOf, showOffer } from "@/lib/domain/dataset/dataset";
import { describeDefinition } from "@/lib/domain/definition/describe-definition";
import { showTime } from "@/lib/domain/obligation/show-obligation";
import { notFound } from "../access/admit";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { loadLatest } from "../store/load-report";
import { readCursor, toPage } from "../store/pages";
import type { Prisma } from "../store/prisma/client";
import { loadDefinition, readDefinitionRow, type StoredDefinition } from "../store/stored-definition";

function showVersion({ definition, document, source }: StoredDefinition): DefinitionVersion {
  const { savedBy: saved_by, savedAt, ...named } = definition;
  return {
    ...named,
    document,
    source,
    words: describeDefinition(document),
    saved_by,
    saved_at: showTime(savedAt),
  };
}

async function findDefinitions(
  runtime: Runtime,
  { account: accountId }: Member,
  name: Prisma.StringFilter,
  take: number,
): Promise<Definition[]> {
  const { prisma } = runtime;
  const heads = await prisma.definition.findMany({
    where: { accountId, name },
    orderBy: { name: "asc" },
    take,
  });
  const rows = await prisma.definitionVersion.findMany({
    where: { accountId, OR: heads.map((head) => ({ name: head.name, version: head.version })) },
  });
  const latest = await loadLatest(
    runtime,
    accountId,
    heads.flatMap(({ datasets }) => datasets),
  );

  return heads.flatMap((head) => {
    const { cron, timeZone: time_zone, onChange: on_change, nextAt } = head;
    const schedule = { cron, time_zone, on_change, next_at: nextAt?.toISOString() ?? null };
    return rows
      .filter((row) => row.name === head.name)
      .map(readDefinitionRow)
      .map((stored) => ({
        ...showVersion(stored),
        inputs: feedsOf(stored.document).map((feed) =>
          showOffer(feed, offerOf(latest.get(feed.dataset) ?? null)),
        ),
        schedule,
      }));
  });
}

export async function getDefinition(
  runtime: Runtime,
  member: Member,
  name: string,
): Promise<Result<Definition>> {
  const [definition] = await findDefinitions(runtime, member, { equals: name }, 1);
  return definition ? ok(definition) : notFound("definition");
}

export async function listDefinitions(
  runtime: Runtime,
  member: Member,
  { limit, cursor }: PageQuery,
): Promise<Result<Page<Definition>>> {
  const after = readCursor(Slug, cursor);
  if (!after.ok) return after;
  const found = await findDefinitions(runtime, member, { gt: after.value ?? "" }, limit + 1);
  return ok(toPage(found, limit, { key: ({ name }) => name, item: (definition) => definition }));
}

export async function getDefinitionVersion(
  { prisma }: Runtime,
  { account }: Member,
  name: string,
  version: number,
): Promise<Result<DefinitionVersion>> {
  const stored = Number.isNaN(version) ? null : await loadDefinition(prisma, account, name, version);
  return stored ? ok(showVersion(stored)) : notFound("version");
}

export async function listDefinitionVersions(
  { prisma }: Runtime,
  { account }: Member,
  name: string,
  { limit, cursor }: PageQuery,
): Promise<Result<Page<DefinitionVersion>>> {
  const before = readCursor(z.int32(), cursor);
  if (!before.ok) return before;
  const rows = await prisma.definitionVersion.findMany({
    where: { accountId: account, name, version: { lt: before.value ?? undefined } },
    orderBy: { version: "desc" },
    take: limit + 1,
  });
  if (rows.length === 0 && before.value === null) return notFound("definition");
  return ok(
    toPage(rows, limit, {
      key: ({ version }) => version,
      item: (row) => showVersion(readDefinitionRow(row)),
    }),
  );
}
