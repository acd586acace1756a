import type { JsonObject } from "@/lib/contracts/json";
import type { RowName } from "@/lib/contracts/log";
import { GROUND_TYPES, restsOn } from "@/lib/domain/log/evidence/rests-on";
import { AccountEventLeaf, CaseEventLeaf } from "@/lib/domain/log/leaf";
import type { Runtime } from "../runtime/runtime";
import type { Placed } from "./prove";
import { readLeaves } from "./read-rows";

type Listed = Placed & { leaf: JsonObject | undefined };

async function listEntries(
  { pool }: Runtime,
  account: string,
  size: number,
  { kind, key, types }: Omit<RowName, "seq"> & { types?: readonly string[] },
): Promise<Listed[]> {
  const { rows } = await pool.query<Placed>(
    `SELECT index::float8, kind, key, seq FROM log_entries
     WHERE account_id = $1 AND kind = $2 AND key = $3 AND index::float8 < $4 AND coalesce(type = ANY ($5), true)
     ORDER BY seq`,
    [account, kind, key, size, types ?? null],
  );
  const leaves = await readLeaves(pool, account, rows);
  return rows.map((row, place) => ({ ...row, leaf: leaves[place] }));
}

/** A case's entries in the tree of one size, and those of the account that they rest on, in the order of the log. */
export async function gatherEntries(runtime: Runtime, account: string, size: number, id: string): Promise<Placed[]> {
  const events = await listEntries(runtime, account, size, { kind: "case-event", key: id });
  const changes = await listEntries(runtime, account, size, { kind: "account-event", key: "", types: GROUND_TYPES });
  // One that cannot be read may be the very one that counts, so it goes in, and fails the file's check.
  const unreadable = changes.filter(({ leaf }) => !AccountEventLeaf.safeParse(leaf).success);
  const readable = changes.flatMap((entry) => {
    const { data: change } = AccountEventLeaf.safeParse(entry.leaf);
    return change ? { ...entry, type: change.type, data: change.data } : [];
  });
  const grounds = events.flatMap(({ index, leaf }) => {
    const { data: event } = CaseEventLeaf.safeParse(leaf);
    return event ? restsOn({ ...event, index }, readable) : [];
  });
  return [...events, ...new Set(grounds), ...unreadable]
    .map(({ index, kind, key, seq }) => ({ index, kind, key, seq }))
    .sort((a, b) => a.index - b.index);
}
