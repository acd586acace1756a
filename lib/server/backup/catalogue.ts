// What the database holds is asked of PostgreSQL, so that no migration can add a table which backups miss.
import type pg from "pg";
import { MIGRATIONS_TABLE } from "../runtime/migrate";
import type { Manifest, Table } from "./manifest";

/** The relations `c` of Obligo's schema, less those of extensions. */
export const OWN_RELATIONS = `
  SELECT c.* FROM pg_class c
  WHERE c.relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
    AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e')`;

/** Whatever the server's defaults are: values read back exactly on any other, and nothing runs out of time. */
export const COPY_SETTINGS = `
  SET datestyle = 'ISO, YMD'; SET intervalstyle = 'postgres'; SET timezone = 'UTC'; SET extra_float_digits = 3;
  SET row_security = off;
  SELECT set_config(name, '0', false) FROM pg_settings
  WHERE name IN ('statement_timeout', 'lock_timeout', 'idle_in_transaction_session_timeout', 'transaction_timeout')`;

export async function listTables(client: pg.ClientBase): Promise<Table[]> {
  const { rows } = await client.query<Table>(
    `SELECT c.relname AS name, array_agg(a.attname::text ORDER BY a.attnum) AS columns
     FROM (${OWN_RELATIONS}) c
     JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped AND a.attgenerated = ''
     WHERE c.relkind = 'r' AND c.relname <> $1 GROUP BY c.relname ORDER BY c.relname`,
    [MIGRATIONS_TABLE],
  );
  return rows;
}

/** Sequences are outside snapshots, so these are at least as far on as any row of one that was taken earlier. */
export async function listSequences(client: pg.ClientBase): Promise<Manifest["sequences"]> {
  const { rows } = await client.query<Manifest["sequences"][number]>(
    `SELECT sequencename AS name, last_value::text AS value FROM pg_sequences
     WHERE schemaname = current_schema() AND last_value IS NOT NULL ORDER BY 1`,
  );
  return rows;
}

export function namesOf(client: pg.ClientBase, names: string[]): string {
  return names.map((name) => client.escapeIdentifier(name)).join(", ");
}

/** As COPY names a table. */
export function withColumns(client: pg.ClientBase, { name, columns }: Table): string {
  return `${client.escapeIdentifier(name)} (${namesOf(client, columns)})`;
}
