// Unlike an action's, a report's load takes several statements. The account's counter is read first, and a source's is
// the number of its last publication, so the save still finds out if anything that was read has changed since.
import { datasetSourceId, feedsOf } from "@/lib/domain/dataset/dataset";
import type { World } from "@/lib/domain/report/catch-up";
import type { Present } from "@/lib/domain/report/commands/request";
import type { Report } from "@/lib/domain/report/report";
import type { Publication } from "@/lib/domain/source/source";
import type { Caller } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { ACCOUNT_FENCE, datasetFence } from "./fences";
import { accountColumns, caseOfRequest, loadCaseRow, type AccountRow, type Loaded } from "./load-case";
import { Prisma } from "./prisma/client";
import { loadDefinition } from "./stored-definition";
import { readReport } from "./stored-report";
import { readPublication } from "./stored-source";

export interface LoadedReport extends Loaded {
  report: Report;
  world: World;
  /** It is waiting for the sweeper, and a save takes it off the list. */
  due: boolean;
}

/** The last publication of each of these datasets that has one. */
export async function loadLatest(
  { prisma }: Runtime,
  accountId: string,
  datasets: string[],
): Promise<Map<string, Publication>> {
  const names = new Map(datasets.map((name) => [datasetSourceId(name), name]));
  const sources = await prisma.source.findMany({ where: { accountId, id: { in: [...names.keys()] } } });
  const rows = await prisma.publication.findMany({
    where: { accountId, OR: sources.map(({ id, seq }) => ({ sourceId: id, seq })) },
  });
  return new Map(rows.map((row) => [names.get(row.sourceId) ?? "", readPublication(row)]));
}

async function loadWorld({ prisma }: Runtime, report: Report, now: number): Promise<World> {
  const { account: accountId, definition, inputs, status } = report;
  if (status === "stale") return { now, nextDefinition: null, publications: new Map() };

  const next = await loadDefinition(prisma, accountId, definition.name, definition.version + 1);
  const unseen = inputs.map(({ dataset, source }) => ({
    sourceId: datasetSourceId(dataset),
    seq: { gt: source?.seq ?? 0 },
  }));
  const rows = await prisma.publication.findMany({
    where: { accountId, OR: unseen },
    orderBy: { seq: "asc" },
  });
  const ofDataset = (name: string): Publication[] => {
    const id = datasetSourceId(name);
    return rows.filter(({ sourceId }) => sourceId === id).map(readPublication);
  };
  return {
    now,
    nextDefinition: next && {
      version: next.definition.version,
      at: next.definition.savedAt,
      by: next.definition.savedBy,
    },
    publications: new Map(inputs.map(({ dataset }) => [dataset, ofDataset(dataset)])),
  };
}

export async function loadReport(
  runtime: Runtime,
  id: string,
  caller: Caller | null,
): Promise<LoadedReport | null> {
  const row = await loadCaseRow(runtime, id, "report", caller);
  if (!row) return null;

  const report = readReport(row);
  const world = await loadWorld(runtime, report, row.now);
  const fences: Loaded["fences"] = { [ACCOUNT_FENCE]: row.counter };
  for (const { dataset, source } of report.inputs) {
    const unseen = world.publications.get(dataset);
    if (unseen) fences[datasetFence(dataset)] = (unseen.at(-1) ?? source)?.seq ?? 0;
  }
  return { report, world, fences, standing: row.standing, version: row.version, due: row.due };
}

export interface RequestKey {
  account: string;
  actor: string;
  requestId: string;
  definition: string;
}

/** What a new report would be run on, and the case that already has this request id, if one does. */
export async function loadRequest(
  runtime: Runtime,
  caller: Caller | null,
  { account, actor, requestId, definition }: RequestKey,
): Promise<Loaded & { present: Present | null; existing: string | null; unfinished: number }> {
  const [{ now, standing, counter, existing, unfinished }] = await runtime.prisma.$queryRaw<
    [AccountRow & { existing: string | null; unfinished: number }]
  >`
    SELECT ${accountColumns(Prisma.sql`${account}`, caller)},
      ${caseOfRequest(account, actor, requestId)} AS existing,
      (SELECT count(*)::int FROM reports WHERE account_id = ${account} AND execution = 'running') AS unfinished`;

  const stored = await loadDefinition(runtime.prisma, account, definition);
  const datasets = stored ? feedsOf(stored.document).map(({ dataset }) => dataset) : [];
  const latest = await loadLatest(runtime, account, datasets);
  const fences: Loaded["fences"] = { [ACCOUNT_FENCE]: counter };
  for (const name of datasets) fences[datasetFence(name)] = latest.get(name)?.seq ?? 0;
  return {
    present: stored && { ...stored, latest, now },
    existing,
    unfinished,
    standing,
    fences,
    version: 0,
  };
}
