import type { JsonObject } from "@/lib/contracts/json";
import { GROUND_TYPES, idsIn, restsOn } from "@/lib/domain/log/evidence/rests-on";
import { AccountEventLeaf, CaseEventLeaf } from "@/lib/domain/log/leaf";
import type { Runtime } from "../runtime/runtime";
import type { Placed } from "./prove";
import { readLeaves } from "./read-rows";

const OF_CASE = "kind = 'case-event' AND key = $3";

/** One whose row is gone may be the very one that counts, so it is listed too. */
const POSSIBLE_GROUNDS = `kind = 'account-event' AND key = '' AND type = ANY ($3) AND coalesce((
  SELECT a.type LIKE '%.saved' OR string_to_array(a.data, '"') && $4::text[]
  FROM account_events a WHERE a.account_id = $1 AND a.seq = e.seq), true)`;

/** A case's entries in the tree of one size, and those of the account that they rest on, in the order of the log. */
export async function gatherEntries(
  { pool }: Runtime,
  account: string,
  size: number,
  id: string,
): Promise<Placed[]> {
  async function list(
    where: string,
    ...values: unknown[]
  ): Promise<(Placed & { leaf: JsonObject | undefined })[]> {
    // As a float, the size cannot lead the planner to walk the whole log by its index.
    const { rows } = await pool.query<Placed>(
      `SELECT index::float8, kind, key, seq FROM log_entries e
       WHERE account_id = $1 AND index::float8 < $2 AND ${where} ORDER BY seq`,
      [account, size, ...values],
    );
    const leaves = await readLeaves(pool, account, rows);
    return rows.map((row, place) => ({ ...row, leaf: leaves[place] }));
  }

  const own = await list(OF_CASE, id);
  const events = own.flatMap(({ index, leaf }) => {
    const event = CaseEventLeaf.safeParse(leaf).data;
    return event ? { ...event, index } : [];
  });
  const possible = await list(POSSIBLE_GROUNDS, GROUND_TYPES, [...new Set(events.flatMap(idsIn))]);
  const changes = possible.flatMap((entry) => {
    const change = AccountEventLeaf.safeParse(entry.leaf).data;
    return change ? { ...entry, type: change.type, data: change.data } : [];
  });
  // These go in so that the file's check fails, and names them.
  const damaged = possible.filter(({ leaf }) => !AccountEventLeaf.safeParse(leaf).success);
  return [...own, ...new Set(events.flatMap((event) => restsOn(event, changes))), ...damaged]
    .map(({ index, kind, key, seq }) => ({ index, kind, key, seq }))
    .sort((a, b) => a.index - b.index);
}
