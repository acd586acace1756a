import type pg from "pg";
import { isJsonObject, type JsonObject } from "@/lib/contracts/json";
import { EntryKind, type RowName } from "@/lib/contracts/log";
import { canonicalJson } from "@/lib/domain/json/canonical-json";
import { digestOfText } from "@/lib/domain/json/digest";
import { LOGGED_TABLES } from "./logged-tables";

export type Queryable = pg.Pool | pg.ClientBase;

export interface StoredPart {
  part: string;
  salt: string;
  body: string;
}

/** The condition that `r` is the row of the account $1 which `asked` names. */
function isAsked(kind: EntryKind): string {
  const { key, numbered, only } = LOGGED_TABLES[kind];
  const value = key?.type === "bigint" ? "substring(asked.key FROM '^[0-9]{1,18}$')::bigint" : "asked.key";
  const conditions = [key && `r.${key.column} = ${value}`, numbered && "r.seq = asked.seq", only];
  return ["r.account_id = $1", ...conditions.filter(Boolean)].join(" AND ");
}

/** A JSON value of each row, in one query for each kind. A row that is gone gives undefined. */
async function select<Value>(
  db: Queryable,
  account: string,
  names: readonly RowName[],
  valueOf: (kind: EntryKind) => string,
): Promise<(Value | undefined)[]> {
  const values = names.map((): Value | undefined => undefined);
  for (const kind of EntryKind.options) {
    const asked = names.flatMap((name, place) => (name.kind === kind ? { ...name, place } : []));
    if (asked.length === 0) continue;
    // LIMIT makes each an index probe, whatever the planner believes of a table that is growing fast.
    const { rows } = await db.query<{ place: number; value: Value }>(
      `SELECT place, value FROM json_to_recordset($2) asked (key text, seq int, place int), LATERAL (
         SELECT ${valueOf(kind)} AS value FROM ${LOGGED_TABLES[kind].table} r WHERE ${isAsked(kind)} LIMIT 1
       ) found`,
      [account, JSON.stringify(asked)],
    );
    for (const { place, value } of rows) values[place] = value;
  }
  return values;
}

/** Text that has been damaged stays text, which no sealed hash will match. */
function parseStored(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    // This throws for a number or a string that has no canonical form.
    canonicalJson(value);
    return value;
  } catch {
    return text;
  }
}

function toLeaf(row: JsonObject): JsonObject {
  const { subject, ...leaf } = row;
  if (subject) leaf.subject = subject;
  if (leaf.kind !== "account-event" || typeof leaf.data !== "string") return leaf;
  const data = parseStored(leaf.data);
  return isJsonObject(data) ? { ...leaf, data } : leaf;
}

/** The leaves of rows as they are now. */
export async function readLeaves(
  db: Queryable,
  account: string,
  names: readonly RowName[],
): Promise<(JsonObject | undefined)[]> {
  const rows = await select<JsonObject>(
    db,
    account,
    names,
    (kind) => `json_build_object('kind', '${kind}', 'account', r.account_id, ${LOGGED_TABLES[kind].members})`,
  );
  return rows.map((row) => row && toLeaf(row));
}

function eachPart(kind: EntryKind, value: string): string {
  const { contents } = LOGGED_TABLES[kind];
  return contents ? `(SELECT json_agg(${value}) FROM (${contents}) c WHERE c.salt IS NOT NULL)` : "NULL";
}

/** The contents of rows, without what has been erased, as the text that their digests are of. */
export async function readContents(
  db: Queryable,
  account: string,
  names: readonly RowName[],
): Promise<StoredPart[][]> {
  const rows = await select<StoredPart[] | null>(db, account, names, (kind) => eachPart(kind, "c"));
  // A document is stored in the order in which it was written, and its digest is of its canonical form.
  return rows.map((parts, place) =>
    (parts ?? []).map((each) =>
      names[place]?.kind === "account-event"
        ? { ...each, body: canonicalJson(parseStored(each.body)) }
        : each,
    ),
  );
}

/** The digests of those contents, by part. The database works them out, so that no payload need leave it. */
export async function digestContents(
  db: Queryable,
  account: string,
  names: readonly RowName[],
): Promise<Record<string, string>[]> {
  const rows = await select<[part: string, value: string][] | null>(db, account, names, (kind) =>
    eachPart(
      kind,
      `json_build_array(part, ${kind === "account-event" ? "body" : "salted_digest(salt, body)"})`,
    ),
  );
  return rows.map((parts, place) =>
    Object.fromEntries(
      (parts ?? []).map(([part, value]) => [
        part,
        names[place]?.kind === "account-event" ? digestOfText(canonicalJson(parseStored(value))) : value,
      ]),
    ),
  );
}
