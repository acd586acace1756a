import { Cohort, type CreateCohort } from "@/lib/contracts/cohort";
import type { CohortFigures } from "@/lib/contracts/cohort-result";
import type { Page, PageQuery, Party } from "@/lib/contracts/fields";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import { notFound } from "../access/admit";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { createdKey, olderThan, readCursor, TimeKey, toPage } from "../store/pages";
import type { Cohort as Row } from "../store/prisma/client";

export interface StoredRequest {
  asked: CreateCohort;
  by: Party;
}

export function showCohort(row: Row): Cohort {
  const { asked, by } = JSON.parse(row.request) as StoredRequest;
  const status = Cohort.shape.status.parse(row.status);
  return {
    id: row.id,
    name: asked.name,
    source: asked.source,
    traces: row.traces,
    properties: { name: row.properties, version: row.propertiesVersion },
    status,
    judged: row.judged,
    failure: status === "failed" ? row.result : null,
    figures: status === "ready" ? (JSON.parse(row.result ?? "") as CohortFigures) : null,
    created_by: by,
    created_at: row.createdAt.toISOString(),
  };
}

export async function getCohort(
  { prisma }: Runtime,
  { account }: Member,
  id: string,
): Promise<Result<Cohort>> {
  const row = await prisma.cohort.findUnique({ where: { id, accountId: account } });
  return row ? ok(showCohort(row)) : notFound("cohort");
}

/** Some of a cohort's verdicts would pass for all of them, so none is given until it is ready. */
export async function getFigures(
  runtime: Runtime,
  member: Member,
  id: string,
): Promise<Result<CohortFigures>> {
  const cohort = await getCohort(runtime, member, id);
  if (!cohort.ok) return cohort;
  const { figures, failure } = cohort.value;
  if (figures) return ok(figures);
  return refuse(
    "wrong-status",
    failure === null
      ? "The cohort is still being judged. Try again shortly."
      : `The cohort could not be judged. ${failure}`,
  );
}

export async function listCohorts(
  { prisma }: Runtime,
  { account }: Member,
  { limit, cursor }: PageQuery,
): Promise<Result<Page<Cohort>>> {
  const after = readCursor(TimeKey, cursor);
  if (!after.ok) return after;
  const rows = await prisma.cohort.findMany({
    where: { accountId: account, ...olderThan(after.value) },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    take: limit + 1,
  });
  return ok(toPage(rows, limit, { key: createdKey, item: showCohort }));
}
