import type { ConsistencyQuery, InclusionQuery, Proof, ProvenEntry, RowName } from "@/lib/contracts/log";
import { invalid, ok, refuse, type Result } from "@/lib/contracts/result";
import { describeRow } from "@/lib/domain/log/leaf";
import { showHash, type Span } from "@/lib/domain/log/merkle";
import { consistencyNodes, inclusionNodes } from "@/lib/domain/log/proofs";
import type { Runtime } from "../runtime/runtime";
import { readLogStatus } from "./log-status";
import { readLeaves } from "./read-rows";
import { loadTree } from "./stored-tree";

export interface Placed extends RowName {
  index: number;
}

/** The inclusion proofs of many entries in the tree of one size, in one query. */
export async function proveIndexes(
  { pool }: Runtime,
  account: string,
  size: number,
  indexes: readonly number[],
): Promise<string[][]> {
  const paths = indexes.map((index) => inclusionNodes(index, size));
  const tree = await loadTree(pool, account, paths.flat());
  return paths.map((path) => path.map((node) => showHash(tree.hash(node))));
}

/** The entries of these rows in the tree of one size, in its order. A row that it does not hold is left out. */
export async function findEntries(
  { pool }: Runtime,
  account: string,
  size: number,
  names: readonly RowName[],
): Promise<Placed[]> {
  const { rows } = await pool.query<Placed>(
    `SELECT DISTINCT e.* FROM json_to_recordset($3) asked (kind text, key text, seq int), LATERAL (
       SELECT index::float8, kind, key, seq FROM log_entries
       WHERE account_id = $1 AND (kind, key, seq) = (asked.kind, asked.key, asked.seq) LIMIT 1
     ) e WHERE index < $2 ORDER BY index`,
    [account, size, JSON.stringify(names)],
  );
  return rows;
}

/** Entries with their leaves and proofs, in the order given. */
export async function proveEntries(
  runtime: Runtime,
  account: string,
  size: number,
  entries: readonly Placed[],
): Promise<Result<ProvenEntry[]>> {
  const leaves = await readLeaves(runtime.pool, account, entries);
  const proofs = await proveIndexes(
    runtime,
    account,
    size,
    entries.map(({ index }) => index),
  );
  const proven: ProvenEntry[] = [];
  for (const [place, entry] of entries.entries()) {
    const leaf = leaves[place];
    if (!leaf)
      return refuse(
        "conflict",
        `The log holds ${describeRow(entry)}, which is gone from the database. Audit the log.`,
      );
    proven.push({ index: entry.index, leaf, proof: proofs[place] ?? [] });
  }
  return ok(proven);
}

async function proveWithin(
  runtime: Runtime,
  account: string,
  asked: { path: string; size: number },
  nodes: Span[],
): Promise<Result<Proof>> {
  const status = await readLogStatus(runtime, account);
  if (!status.ok) return status;
  if (asked.size > status.value.size)
    return invalid({
      path: asked.path,
      message: `must be at most ${status.value.size}, the size of the log`,
    });
  const tree = await loadTree(runtime.pool, account, nodes);
  return ok({ proof: nodes.map((node) => showHash(tree.hash(node))) });
}

export async function proveInclusion(
  runtime: Runtime,
  account: string,
  { index, size }: InclusionQuery,
): Promise<Result<Proof>> {
  if (index >= size) return invalid({ path: "index", message: "must be less than size" });
  return proveWithin(runtime, account, { path: "size", size }, inclusionNodes(index, size));
}

export async function proveConsistency(
  runtime: Runtime,
  account: string,
  { from, to }: ConsistencyQuery,
): Promise<Result<Proof>> {
  if (from > to)
    return invalid({ path: "from", message: `must be at most ${to}, the size that it leads to` });
  return proveWithin(runtime, account, { path: "to", size: to }, consistencyNodes(from, to));
}
