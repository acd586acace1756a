import { z } from "zod";
import type { Dataset, DatasetVersion } from "@/lib/contracts/dataset";
import { Slug, type Page, type PageQuery } from "@/lib/contracts/fields";
import { ok, type Result } from "@/lib/contracts/result";
import { datasetRef, datasetSourceId } from "@/lib/domain/dataset/dataset";
import { notFound } from "../access/admit";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { PUBLICATION_COLUMNS, showPublication, type PublicationRow } from "../source-list/latest-publication";
import { readCursor, toPage } from "../store/pages";
import { Prisma } from "../store/prisma/client";

type VersionRow = PublicationRow & Pick<DatasetVersion, "seq" | "file">;
type DatasetRow = VersionRow & Pick<Dataset, "name" | "settings" | "definitions">;

const VERSION_COLUMNS = Prisma.sql`p.seq, ${PUBLICATION_COLUMNS}, (
  SELECT json_build_object('digest', digest, 'bytes', bytes, 'filename', filename, 'format', format, 'rows', rows)
  FROM files WHERE account_id = p.account_id AND digest = p.version) AS file`;

function showVersion(row: VersionRow): DatasetVersion {
  const { version: _, ...publication } = showPublication(row);
  return { seq: row.seq, file: row.file, ...publication };
}

function showDataset(row: DatasetRow): Dataset {
  return {
    name: row.name,
    ref: datasetRef(row.name),
    ...showVersion(row),
    settings: row.settings,
    definitions: row.definitions,
  };
}

function findDatasets(
  { prisma }: Runtime,
  { account }: Member,
  where: Prisma.Sql,
  limit: number,
): Promise<DatasetRow[]> {
  return prisma.$queryRaw`
    SELECT d.name, d.settings::json, ${VERSION_COLUMNS}, ARRAY(
      SELECT name FROM definitions WHERE account_id = d.account_id AND d.name = ANY (datasets) ORDER BY name) AS definitions
    FROM datasets d
    JOIN sources s ON (s.account_id, s.id) = (d.account_id, d.source_id)
    JOIN publications p ON (p.account_id, p.source_id, p.seq) = (s.account_id, s.id, s.seq)
    WHERE d.account_id = ${account} AND ${where} ORDER BY d.name LIMIT ${limit}`;
}

export async function getDataset(runtime: Runtime, member: Member, name: string): Promise<Result<Dataset>> {
  const [row] = await findDatasets(runtime, member, Prisma.sql`d.name = ${name}`, 1);
  return row ? ok(showDataset(row)) : notFound("dataset");
}

export async function listDatasets(
  runtime: Runtime,
  member: Member,
  { limit, cursor }: PageQuery,
): Promise<Result<Page<Dataset>>> {
  const after = readCursor(Slug, cursor);
  if (!after.ok) return after;
  const rows = await findDatasets(runtime, member, Prisma.sql`d.name > ${after.value ?? ""}`, limit + 1);
  return ok(toPage(rows, limit, { key: ({ name }) => name, item: showDataset }));
}

export async function listDatasetVersions(
  { prisma }: Runtime,
  { account }: Member,
  name: string,
  { limit, cursor }: PageQuery,
): Promise<Result<Page<DatasetVersion>>> {
  const before = readCursor(z.int32(), cursor);
  if (!before.ok) return before;
  const rows = await prisma.$queryRaw<VersionRow[]>`
    SELECT ${VERSION_COLUMNS} FROM publications p
    WHERE p.account_id = ${account} AND p.source_id = ${datasetSourceId(name)}
      ${before.value === null ? Prisma.empty : Prisma.sql`AND p.seq < ${before.value}`}
    ORDER BY p.seq DESC LIMIT ${limit + 1}`;
  if (rows.length === 0 && before.value === null) return notFound("dataset");
  return ok(toPage(rows, limit, { key: ({ seq }) => seq, item: showVersion }));
}
