import { createHash } from "node:crypto";
import type pg from "pg";
import { ok, type Result } from "@/lib/contracts/result";
import { shortenMiddle } from "@/lib/domain/text/phrases";
import type { Part } from "@/lib/domain/trace/assemble-trace";
import { IMPORTER_VERSION } from "@/lib/domain/trace/trace";
import { batchesOf } from "../store/batches-of";
import { newId } from "../store/ids";
import { NOT_ITS_OWN, type Destination } from "./open-collection";

const BATCH_BYTES = 4 * 1024 * 1024;
const NAME_CHARS = 500;

export interface NamedPart {
  name: string;
  part: Part;
}

interface Row {
  id: string;
  key: string;
  name: string;
  format: string;
  body: string;
}

const hash = (text: string): string => createHash("sha256").update(text).digest("base64url");

/** The row is held to the end of the transaction, so that a deletion comes wholly before or after. */
export async function takeCollection(db: pg.ClientBase, to: Destination): Promise<Result<string>> {
  for (;;) {
    const { rows } = await db.query<{ id: string; agent: string | null }>(
      "SELECT id, agent FROM collections WHERE account_id = $1 AND name = $2 FOR KEY SHARE",
      [to.account, to.name],
    );
    if (rows[0]) return to.agent === null || rows[0].agent === to.agent ? ok(rows[0].id) : NOT_ITS_OWN;
    await db.query(
      "INSERT INTO collections (id, account_id, name, agent) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
      [to.id, to.account, to.name, to.agent],
    );
  }
}

async function insertBatch(db: pg.ClientBase, collection: string, rows: Row[]): Promise<number> {
  const column = (name: keyof Row): string[] => rows.map((row) => row[name]);
  const { rowCount } = await db.query(
    `INSERT INTO traces (collection_id, id, key, name, format)
     SELECT $1, * FROM unnest($2::text[], $3::text[], $4::text[], $5::text[]) ON CONFLICT DO NOTHING`,
    [collection, column("id"), column("key"), column("name"), column("format")],
  );
  // JSON has no line breaks of its own, and splitting on them spares escaping megabytes for an array.
  await db.query(
    `INSERT INTO trace_parts (trace_id, digest, importer, bytes, body)
     SELECT t.id, p.digest, $2, octet_length(p.body), p.body
     FROM unnest($3::text[], $4::text[], string_to_array($5, E'\\n')) p (key, digest, body),
       LATERAL (SELECT id FROM traces WHERE collection_id = $1 AND key = p.key LIMIT 1) t
     ON CONFLICT DO NOTHING`,
    [collection, IMPORTER_VERSION, column("key"), column("body").map(hash), column("body").join("\n")],
  );
  return rowCount ?? 0;
}

function toRow({ name, part }: NamedPart, id: string): Row {
  const body = JSON.stringify(part);
  // A conversation is whole, so another of its name is another trace, unless it is the same one again.
  const key = hash(JSON.stringify([part.format, name]) + (part.format === "conversations" ? body : ""));
  return { id, key, name: JSON.stringify(shortenMiddle(name, NAME_CHARS)), format: part.format, body };
}

/**
 * Adds parts to their traces, within the caller's transaction, and gives the number of traces that are new. A part
 * that is there already changes nothing.
 */
export async function storeParts(
  db: pg.ClientBase,
  to: Destination,
  parts: NamedPart[],
): Promise<Result<number>> {
  const collection = await takeCollection(db, to);
  if (!collection.ok) return collection;
  // Ids keep the order of the file. Rows go in the order of their keys, so that two imports cannot deadlock.
  const stem = newId("trc");
  const rows = parts
    .map((part, index) => toRow(part, stem + index.toString(16).padStart(5, "0")))
    .sort((a, b) => (a.key < b.key ? -1 : 1));

  let added = 0;
  for (const batch of batchesOf(rows, ({ body }) => body.length, BATCH_BYTES))
    added += await insertBatch(db, collection.value, batch);
  return ok(added);
}
