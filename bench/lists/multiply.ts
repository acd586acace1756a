// Copies the seed's actions in SQL, each into every table that holds a part of it.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import type pg from "pg";
import { bindingOf } from "@/lib/domain/action/binding";
import { withConnection } from "@/lib/server/runtime/with-connection";
import { readAction, type StateRow } from "@/lib/server/store/stored-action";
import type { Seed } from "./seed";

/** In two lists of about equal cost, one for each core. */
const TABLES = [
  ["case_states", "contents"],
  [
    "cases",
    "case_words",
    "case_events",
    "case_links",
    "work_items",
    "objections",
    "observations",
    "incidents",
  ],
];

/** With triggers off, the copies are in no log and no notification. Joins keep the copies in order. */
const SESSION = `
  SET search_path = fill, public; SET session_replication_role = replica; SET jit = off;
  SET enable_mergejoin = off; SET enable_nestloop = off; SET max_parallel_workers_per_gather = 0;
  SET work_mem = '256MB'; SET maintenance_work_mem = '1GB'; SET default_toast_compression = lz4`;

interface Column {
  name: string;
  type: string;
}

/** The column of the row `t`, as `copyOf` wants it. Text is unpacked here, once. */
function patternOf({ name, type }: Column): string {
  return ["text", "jsonb", "tsvector"].includes(type)
    ? `pattern_of(o, t.${name}::text) AS ${name}`
    : `t.${name}`;
}

function copyOf({ name, type }: Column): string {
  const filled = `CASE WHEN strpos(t.${name}, '%') > 0 THEN format(t.${name}, VARIADIC marks) ELSE t.${name} END`;
  if (["text", "jsonb", "tsvector"].includes(type)) return `(${filled})::${type}`;
  if (type !== "timestamptz") return `t.${name}`;
  return `CASE WHEN t.${name} IN (t.proposed, t.expires) THEN created + (t.${name} - t.proposed)
    WHEN t.${name} <= t.updated THEN changed ELSE t.${name} END`;
}

/** Keeps a table's rows, and their patterns, apart from it. */
async function setAside(db: pg.Client, table: string): Promise<string> {
  const { rows: columns } = await db.query<Column>(
    `SELECT quote_ident(column_name) AS name, udt_name AS type FROM information_schema.columns
     WHERE table_schema = 'public' AND table_name = $1 ORDER BY ordinal_position`,
    [table],
  );
  await db.query(`
    CREATE TABLE ${table}_patterns AS
    SELECT o.id AS original, o.created_at AS proposed, o.updated_at AS updated, o.expires_at AS expires,
      ${columns.map(patternOf).join(", ")}
    FROM ${table} t JOIN originals o ON o.id = t.${table === "cases" ? "id" : "case_id"};
    ANALYZE ${table}_patterns`);
  return `INSERT INTO ${table} SELECT ${columns.map(copyOf).join(", ")} FROM copies JOIN (
    SELECT ${["original", "proposed", "updated", "expires"].join(", ")}, ${columns
      .map(({ name, type }) =>
        ["text", "jsonb", "tsvector"].includes(type) ? `${name} || '' AS ${name}` : name,
      )
      .join(", ")} FROM ${table}_patterns OFFSET 0) t USING (original)`;
}

/**
 * An index is built faster at the end. CLUSTER gives the table a new file, and one that its own transaction made
 * is not written to the WAL as well.
 */
async function load(db: pg.Client, table: string, insert: string): Promise<void> {
  const { rows: indexes } = await db.query<{ name: string; definition: string }>(
    `SELECT indexrelid::regclass AS name, pg_get_indexdef(indexrelid) AS definition
     FROM pg_index WHERE indrelid = $1::regclass AND NOT indisunique`,
    [table],
  );
  const { rows: options } = await db.query<{ option: string }>(
    "SELECT unnest(reloptions) AS option FROM pg_class WHERE oid = $1::regclass",
    [table],
  );
  for (const { name } of indexes) await db.query(`DROP INDEX ${name}`);
  await db.query(`
    ALTER TABLE ${table} RESET (fillfactor); CLUSTER ${table} USING ${table}_pkey; ${insert};
    ALTER TABLE ${table} SET WITHOUT CLUSTER`);
  for (const { option } of options) await db.query(`ALTER TABLE ${table} SET (${option})`);
  for (const { definition } of indexes) await db.query(definition);
}

async function checkBindings(db: pg.Client): Promise<void> {
  const { rows } = await db.query<StateRow>(`
    SELECT s.*, (SELECT body FROM contents WHERE case_id = s.case_id AND part = 'revision') AS content
    FROM case_states s LIMIT 1000`);
  for (const action of rows.map(readAction)) assert.equal(action.binding, bindingOf(action));
}

/** Brings a database that holds only the seed up to `size` actions. */
export async function multiply(url: string, seeds: Seed[], size: number): Promise<void> {
  const inserts = new Map<string, string>();
  await withConnection(url, async (db) => {
    await db.query(`CREATE SCHEMA fill; ${SESSION}; CREATE TABLE wanted AS SELECT ${size} AS size`);
    await db.query(
      `CREATE TABLE seeds AS SELECT * FROM json_to_recordset($1) AS s (id text, copies int, "order" text, run text)`,
      [JSON.stringify(seeds)],
    );
    await db.query(await readFile(new URL("copies.sql", import.meta.url), "utf8"));
    await db.query("ANALYZE copies");
    for (const table of TABLES.flat()) inserts.set(table, await setAside(db, table));
  });
  await Promise.all(
    TABLES.map((tables) =>
      withConnection(url, async (db) => {
        await db.query(SESSION);
        for (const table of tables) await load(db, table, inserts.get(table) ?? "");
      }),
    ),
  );
  await withConnection(url, async (db) => {
    await db.query("DROP SCHEMA fill CASCADE");
    await db.query("INSERT INTO uncounted_actions SELECT account_id, id FROM cases ORDER BY id");
    await db.query(`ANALYZE ${TABLES.flat().join(", ")}`);
    await checkBindings(db);
  });
}
