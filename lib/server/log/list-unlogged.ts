import { z } from "zod";
import type { Page } from "@/lib/contracts/fields";
import { EntryKind, RowName } from "@/lib/contracts/log";
import { LOG_LIMITS } from "@/lib/contracts/log-limits";
import { ok, type Result } from "@/lib/contracts/result";
import type { Runtime } from "../runtime/runtime";
import { readCursor, toCursor } from "../store/pages";
import { LOGGED_TABLES } from "./logged-tables";

const Position = RowName.extend({ key: z.string().regex(/^[^\0]*$/), seq: z.int32() }).refine(
  ({ kind, key }) => LOGGED_TABLES[kind].key?.type !== "bigint" || /^-?\d{1,18}$/.test(key),
);

interface Scanned {
  unlogged: RowName[] | null;
  /** The last row, if there may be more. */
  last: RowName | null;
}

/** One statement, and so one snapshot, in which every row that the triggers saw is either queued or sealed. */
function scanOf(kind: EntryKind): string {
  const { table, key, numbered, only = "true" } = LOGGED_TABLES[kind];
  const columns = [...(key ? [`r.${key.column}`] : []), ...(numbered ? ["r.seq"] : [])];
  const after = [
    ...(key ? [`($2::json->>'key')::${key.type}`] : []),
    ...(numbered ? ["($2::json->>'seq')::int"] : []),
  ];
  // A case's readers find its events by its id alone, whichever account those name.
  const owned =
    kind === "case-event" ? "r.case_id IN (SELECT id FROM cases WHERE account_id = $1)" : "r.account_id = $1";
  return `
    WITH scanned AS (
      SELECT *, row_number() OVER () AS n FROM (
        SELECT '${kind}' AS kind, ${key ? `r.${key.column}::text` : "''"} AS key, ${numbered ? "r.seq" : "0"} AS seq
        FROM ${table} r WHERE ${owned} AND ${only} AND ($2::json IS NULL OR (${columns.join()}) > (${after.join()}))
        ORDER BY ${columns.join()} LIMIT $3
      ) ordered
    ), unlogged AS (
      SELECT kind, key, seq FROM scanned s WHERE (
        SELECT true FROM log_entries e WHERE account_id = $1 AND (e.kind, e.key, e.seq) = (s.kind, s.key, s.seq)
      ) IS NULL
      EXCEPT SELECT kind, key, seq FROM log_queue WHERE account_id = $1 AND kind = '${kind}'
    ) SELECT (SELECT json_agg(u ORDER BY key, seq) FROM unlogged u) AS unlogged,
      (SELECT json_build_object('kind', kind, 'key', key, 'seq', seq) FROM scanned WHERE n = $3) AS last`;
}

/** Rows that were written past the triggers. Each page looks through a bounded stretch of each table that it reaches. */
export async function listUnlogged(
  { pool }: Runtime,
  account: string,
  cursor: string | undefined,
  scannedRows: number = LOG_LIMITS.scannedRows,
): Promise<Result<Page<RowName>>> {
  const position = readCursor(Position, cursor);
  if (!position.ok) return position;

  const items: RowName[] = [];
  const kinds = EntryKind.options;
  for (const kind of kinds.slice(position.value ? kinds.indexOf(position.value.kind) : 0)) {
    const after = position.value?.kind === kind ? JSON.stringify(position.value) : null;
    const [scanned] = (await pool.query<Scanned>(scanOf(kind), [account, after, scannedRows])).rows;
    items.push(...(scanned?.unlogged ?? []));
    if (scanned?.last) return ok({ items, next_cursor: toCursor(scanned.last) });
  }
  return ok({ items, next_cursor: null });
}
