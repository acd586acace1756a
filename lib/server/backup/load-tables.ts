import { pipeline } from "node:stream/promises";
import type pg from "pg";
import { from as copyFrom } from "pg-copy-streams";
import { listTables, namesOf, OWN_RELATIONS, withColumns } from "./catalogue";
import { readPieces, type Backup } from "./read-backup";

/**
 * How to take away, and put back, what must not act while rows are loaded. Triggers would log history a second
 * time, foreign keys would demand an order, and an index is built faster at the end. A table's owner may do all
 * of this, where `session_replication_role` needs a superuser; and a key that is put back checks every row.
 */
const GUARDS = `
  WITH own AS (${OWN_RELATIONS})
  SELECT 1 AS step, format('ALTER TABLE %s DISABLE TRIGGER %I', tgrelid::regclass, tgname) AS lift,
    format('ALTER TABLE %s ENABLE %s TRIGGER %I', tgrelid::regclass, CASE tgenabled WHEN 'A' THEN 'ALWAYS' END, tgname) AS back
  FROM pg_trigger WHERE tgrelid IN (SELECT oid FROM own) AND NOT tgisinternal AND tgenabled IN ('O', 'A')
  UNION ALL
  SELECT 2, format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
    format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
  FROM pg_constraint WHERE conrelid IN (SELECT oid FROM own) AND (contype = 'f' OR NOT convalidated)
  UNION ALL
  SELECT 3, format('DROP INDEX %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
  FROM pg_index WHERE indrelid IN (SELECT oid FROM own) AND NOT indisunique AND NOT indisexclusion
  ORDER BY step`;

async function withoutGuards(client: pg.ClientBase, load: () => Promise<void>): Promise<void> {
  const { rows: guards } = await client.query<{ lift: string; back: string }>(GUARDS);
  for (const { lift } of guards) await client.query(lift);
  await load();
  for (const { back } of guards.toReversed()) await client.query(back);
}

/** Fills the tables of the backup's own migrations. Returns the names of any others that it holds, which are left out. */
export async function loadTables(
  client: pg.ClientBase,
  backup: Backup,
  signal?: AbortSignal,
): Promise<string[]> {
  const { tables, sequences } = backup.manifest;
  const names = (await listTables(client)).map(({ name }) => name);
  await withoutGuards(client, async () => {
    // A migration may have put in rows, which the backup has too.
    await client.query(`TRUNCATE ${namesOf(client, names)}`);
    for await (const { table, rows } of readPieces(backup)) {
      signal?.throwIfAborted();
      if (names.includes(table.name))
        await pipeline([rows], client.query(copyFrom(`COPY ${withColumns(client, table)} FROM STDIN`)));
    }
  });
  for (const { name, value } of sequences)
    await client.query("SELECT setval(to_regclass(quote_ident($1)), $2)", [name, value]);
  await client.query(`ANALYZE ${namesOf(client, names)}`);
  return tables.map(({ name }) => name).filter((name) => !names.includes(name));
}
