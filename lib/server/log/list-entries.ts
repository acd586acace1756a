import type { EntryPage, EntryQuery, LogEntry, RowName } from "@/lib/contracts/log";
import { ok, type Result } from "@/lib/contracts/result";
import { CASE_ERASED, CONTENT_ERASED, ERASED_LISTS } from "@/lib/domain/log/erased";
import { digestsIn } from "@/lib/domain/log/leaf";
import { showHash } from "@/lib/domain/log/merkle";
import type { Runtime } from "../runtime/runtime";
import { getCheckpoint } from "./log-status";
import { findEntries, proveEntries, type Placed } from "./prove";
import { digestContents, readLeaves } from "./read-rows";
import { splitHashes } from "./stored-tree";

/** The events that seem to record the erasure of these rows. Whoever audits decides whether they do. */
async function findErasures(
  { pool }: Runtime,
  account: string,
  bare: readonly RowName[],
): Promise<RowName[]> {
  const cases = bare.filter(({ kind }) => kind === "case-event").map(({ key }) => key);
  const others = bare.filter(({ kind }) => kind in ERASED_LISTS).map(({ key }) => key);
  const { rows } = await pool.query<RowName>(
    `SELECT 'case-event' AS kind, case_id AS key, max(seq) AS seq FROM case_events
     WHERE case_id = ANY ($2) AND type = '${CASE_ERASED}' GROUP BY case_id
     UNION ALL SELECT 'account-event', '', seq FROM account_events
     WHERE account_id = $1 AND type = '${CONTENT_ERASED}' AND string_to_array(data, '"') && $3::text[]`,
    [account, [...new Set(cases)], others],
  );
  return rows;
}

async function proveErasures(
  runtime: Runtime,
  account: string,
  items: readonly LogEntry[],
): Promise<Result<EntryPage["erasures"]>> {
  const bare = items.filter(
    ({ leaf, contents }) =>
      leaf && [...digestsIn(leaf).keys()].some((part) => !Object.hasOwn(contents, part)),
  );
  const names = bare.length > 0 ? await findErasures(runtime, account, bare) : [];
  if (names.length === 0) return ok(null);

  // An erasure can be younger than the checkpoint with which an audit began, so these come with their own.
  const status = await getCheckpoint(runtime, account);
  if (!status.ok) return status;
  const { checkpoint, size } = status.value;
  const proven = await proveEntries(runtime, account, size, await findEntries(runtime, account, size, names));
  return proven.ok ? ok(checkpoint === null ? null : { checkpoint, entries: proven.value }) : proven;
}

export async function listEntries(
  runtime: Runtime,
  account: string,
  { from, limit }: EntryQuery,
): Promise<Result<EntryPage>> {
  const { pool } = runtime;
  const { rows } = await pool.query<Placed & { hashes: Buffer }>(
    `SELECT index::float8, kind, key, seq, hashes FROM log_entries e
     WHERE account_id = $1 AND e.index >= $2 ORDER BY e.index LIMIT $3`,
    [account, from, limit],
  );
  const names = rows.map(({ kind, key, seq }) => ({ kind, key, seq }));
  const leaves = await readLeaves(pool, account, names);
  const contents = await digestContents(pool, account, names);
  const items = rows.map((row, place) => ({
    ...row,
    hashes: splitHashes(row.hashes).map(showHash),
    leaf: leaves[place] ?? null,
    contents: contents[place] ?? {},
  }));
  const erasures = await proveErasures(runtime, account, items);
  return erasures.ok ? ok({ items, erasures: erasures.value }) : erasures;
}
