import { createHash } from "node:crypto";
import type pg from "pg";
import { ok, type Result } from "@/lib/contracts/result";
import { shortenMiddle } from "@/lib/domain/text/phrases";
import type { Part } from "@/lib/domain/trace/assemble-trace";
import { IMPORTER_VERSION } from "@/lib/domain/trace/trace";
import { newId } from "../store/ids";
import { NOT_ITS_OWN, type Destination } from "./open-collection";

const BATCH_BYTES = 4 * 1024 * 1024;
const NAME_CHARS = 500;

export interface NamedPart {
  name: string;
  /** Sets it apart from traces of the same name, such as those of another file. */
  scope: string;
  part: Part;
}

interface Keyed extends NamedPart {
  key: string;
}

const hash = (text: string): string => createHash("sha256").update(text).digest("base64url");

/** The row is held to the end of the transaction, so that a deletion comes wholly before or after. */
async function takeCollection(db: pg.ClientBase, to: Destination): Promise<Result<string>> {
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

async function insertBatch(db: pg.ClientBase, collection: string, batch: [Keyed, string][]): Promise<void> {
  const keys = batch.map(([{ key }]) => key);
  await db.query(
    `INSERT INTO traces (collection_id, id, key, name, format)
     SELECT $1, * FROM unnest($2::text[], $3::text[], $4::text[], $5::text[]) ON CONFLICT DO NOTHING`,
    [
      collection,
      batch.map(() => newId("trc")),
      keys,
      batch.map(([{ name }]) => JSON.stringify(shortenMiddle(name, NAME_CHARS))),
      batch.map(([{ part }]) => part.format),
    ],
  );
  // JSON has no line breaks of its own, and splitting on them spares escaping megabytes for an array.
  await db.query(
    `INSERT INTO trace_parts (trace_id, digest, importer, bytes, body)
     SELECT t.id, p.digest, $2, octet_length(p.body), p.body
     FROM unnest($3::text[], $4::text[], string_to_array($5, E'\\n')) p (key, digest, body)
     JOIN traces t ON t.collection_id = $1 AND t.key = p.key ON CONFLICT DO NOTHING`,
    [
      collection,
      IMPORTER_VERSION,
      keys,
      batch.map(([, body]) => hash(body)),
      batch.map(([, body]) => body).join("\n"),
    ],
  );
}

/**
 * Adds parts to their traces, within the caller's transaction, and gives the collection's id. A part that is there
 * already changes nothing.
 */
export async function storeParts(
  db: pg.ClientBase,
  to: Destination,
  parts: NamedPart[],
): Promise<Result<string>> {
  const collection = await takeCollection(db, to);
  if (!collection.ok) return collection;
  // In one order, so that two imports of the same traces cannot deadlock.
  const keyed = parts
    .map((each) => ({ ...each, key: hash(JSON.stringify([each.part.format, each.scope, each.name])) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));

  let batch: [Keyed, string][] = [];
  let bytes = 0;
  for (const each of keyed) {
    const body = JSON.stringify(each.part);
    batch.push([each, body]);
    bytes += body.length;
    if (bytes < BATCH_BYTES && each !== keyed.at(-1)) continue;
    await insertBatch(db, collection.value, batch);
    [batch, bytes] = [[], 0];
  }
  return collection;
}
