import type { Erasable, ErasableKind } from "@/lib/contracts/erasure";
import { ERASED } from "@/lib/contracts/erasure-limits";
import { canonicalJson } from "@/lib/domain/json/canonical-json";
import type { Transaction } from "../store/database";
import { Prisma } from "../store/prisma/client";
import type { GrantScope } from "../store/stored-grant";

export const ERASED_SCOPE = canonicalJson({ target: ERASED, when: null } satisfies GrantScope);

const casesOf = (kind: string): Prisma.Sql =>
  Prisma.sql`SELECT * FROM cases WHERE kind = '${Prisma.raw(kind)}' AND erased_at IS NULL`;

/** What has not been erased. An action's observations and incidents are part of it, and so are not here. */
const ROWS: Record<ErasableKind, Prisma.Sql> = {
  action: casesOf("action"),
  report: casesOf("report"),
  statement: casesOf("statement"),
  incident: Prisma.sql`SELECT * FROM incidents WHERE case_id IS NULL AND body <> ''`,
  observation: Prisma.sql`SELECT * FROM observations WHERE case_id IS NULL AND body <> ''`,
  grant: Prisma.sql`SELECT * FROM grants WHERE scope <> ${ERASED_SCOPE}`,
  answer: Prisma.sql`SELECT a.* FROM run_answers a JOIN run_answer_texts t ON t.answer_id = a.id WHERE t.body <> ''`,
  trace: Prisma.sql`
    SELECT t.*, c.account_id FROM traces t JOIN collections c ON c.id = t.collection_id WHERE t.erased_at IS NULL`,
  material: Prisma.sql`SELECT * FROM materials`,
  file: Prisma.sql`SELECT * FROM files WHERE digest IS NOT NULL`,
};

/** Follows FROM, and names each row `x`. Further conditions can be added with AND. */
export function rowsOf(kind: ErasableKind, account: string): Prisma.Sql {
  return Prisma.sql`(${ROWS[kind]}) x WHERE x.account_id = ${account}`;
}

export function isAmong(kind: ErasableKind, ids: string[]): Prisma.Sql {
  const asIds = kind === "answer" ? Prisma.sql`::bigint[]` : Prisma.empty;
  return Prisma.sql`x.id = ANY (${ids}::text[]${asIds})`;
}

/** For each kind that is sought, a condition on its row `x`. */
export type Selection = [ErasableKind, Prisma.Sql][];

/** Oldest first within each kind, where ids tell that. */
export async function findSelected(
  db: Transaction,
  account: string,
  selection: Selection,
  limit: number,
): Promise<Erasable[]> {
  const found: Erasable[] = [];
  for (const [kind, where] of selection) {
    const rows = await db.$queryRaw<{ id: string }[]>`
      SELECT id::text FROM (
        SELECT x.id FROM ${rowsOf(kind, account)} AND (${where}) LIMIT ${limit - found.length}) some_ ORDER BY some_.id`;
    for (const { id } of rows) found.push({ kind, id });
  }
  return found;
}

/** The digests of the files that the report `c` read. */
export const FILES_READ = Prisma.sql`
  SELECT input.value AS digest FROM case_events e, jsonb_each_text(e.data->'inputs') input
  WHERE e.case_id = c.id AND e.seq = 1 AND input.value IS NOT NULL`;

/** The datasets `d` that have, or once had, the file `x` as a version. */
export const DATASETS_OF_FILE = Prisma.sql`
  datasets d JOIN source_versions v
    ON v.account_id = d.account_id AND v.source_id = d.source_id AND v.version = x.digest AND d.account_id = x.account_id`;
