import { setImmediate as nextTurn } from "node:timers/promises";
import { isJsonObject, type JsonObject } from "@/lib/contracts/json";
import type { RowName } from "@/lib/contracts/log";
import { hashOfLeaf } from "@/lib/domain/log/leaf";
import type { Frontier } from "@/lib/domain/log/merkle";
import { readLeaves, type Queryable } from "./read-rows";

const BATCH_ROWS = 400;
/** Requests get their turn after so many leaves, which take a few milliseconds to hash. */
const TURN_ROWS = 50;

export interface Appended {
  /** The highest id that was taken from the queue, if a whole batch was, so that more may wait. */
  fullAt: bigint | null;
}

/** Ids come from a sequence, and a later one can commit first. It is then sealed first, and nothing is missed. */
const TAKE = `
  WITH taken AS (
    DELETE FROM log_queue WHERE account_id = $1
      AND id = ANY (ARRAY(SELECT id FROM log_queue WHERE account_id = $1 ORDER BY id LIMIT ${BATCH_ROWS}))
    RETURNING id, kind, key, seq
  ) SELECT id, kind, key, seq, (
    SELECT true FROM log_entries e WHERE account_id = $1 AND (e.kind, e.key, e.seq) = (t.kind, t.key, t.seq)
  ) AS sealed FROM taken t ORDER BY id`;

const INSERT = `
  INSERT INTO log_entries (account_id, index, kind, key, seq, hashes, type, at, case_id, by_name)
  SELECT $1, index, kind, key, seq, decode(hashes, 'hex'), type, coalesce(at, now()), case_id, by_name
  FROM json_to_recordset($2)
    AS e (index bigint, kind text, key text, seq int, hashes text, type text, at timestamptz, case_id text, by_name text)`;

function searchColumns({ kind }: RowName, leaf: JsonObject): object {
  return {
    type: kind.endsWith("-event") ? (leaf.type ?? kind) : kind,
    at: leaf.at,
    case_id: leaf.case,
    by_name: isJsonObject(leaf.by) ? leaf.by.name : (leaf.observer ?? leaf.actor),
  };
}

/** Moves the oldest of the queue into the tree and its table. The caller holds the log's lock. */
export async function appendEntries(db: Queryable, account: string, tree: Frontier): Promise<Appended> {
  const { rows } = await db.query<RowName & { id: string; sealed: true | null }>(TAKE, [account]);
  // A row is queued again only if someone deleted it and wrote another in its place. The first leaf stands.
  const unsealed = rows.filter(({ sealed }) => !sealed).map(({ kind, key, seq }) => ({ kind, key, seq }));
  const names = [...new Map(unsealed.map((name) => [`${name.kind} ${name.seq} ${name.key}`, name])).values()];

  const leaves = await readLeaves(db, account, names);
  const entries: object[] = [];
  for (const [place, name] of names.entries()) {
    if (place % TURN_ROWS === TURN_ROWS - 1) await nextTurn();
    // A row that was deleted before its seal still takes an entry, so that an audit finds it missing.
    const leaf = leaves[place] ?? { kind: "lost", account, row: name };
    const index = tree.size;
    const hashes = Buffer.concat(tree.append(hashOfLeaf(leaf))).toString("hex");
    entries.push({ index, ...name, hashes, ...searchColumns(name, leaf) });
  }
  if (entries.length > 0) await db.query(INSERT, [account, JSON.stringify(entries)]);

  const last = rows[BATCH_ROWS - 1];
  return { fullAt: last ? BigInt(last.id) : null };
}
