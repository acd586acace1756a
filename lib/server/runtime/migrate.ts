import type pg from "pg";
import { pendingMigrations, readMigrations, type Applied, type Migration } from "./migrations";
import { OLDEST_MAJOR } from "./postgres/versions";
import { errorMessage, StartupError } from "./startup-error";
import { withConnection } from "./with-connection";

export const MIGRATIONS_TABLE = "obligo_migrations";

// Two-key advisory locks are a space of their own, so this cannot meet a one-key lock of the write path.
export const MIGRATION_LOCK = "hashtext('obligo'), hashtext('migrate')";

export async function requireSuitableDatabase(client: pg.ClientBase): Promise<void> {
  const { rows } = await client.query<{ encoding: string; major: number }>(
    `SELECT current_setting('server_encoding') AS encoding,
            current_setting('server_version_num')::int / 10000 AS major`,
  );
  for (const { encoding, major } of rows) {
    if (major < OLDEST_MAJOR) {
      throw new StartupError(`The database runs PostgreSQL ${major}. Obligo needs ${OLDEST_MAJOR} or later.`);
    }
    if (encoding !== "UTF8") {
      throw new StartupError(
        `The database's encoding is ${encoding}, which cannot hold all text. ` +
          "Create one with: CREATE DATABASE obligo ENCODING 'UTF8' TEMPLATE template0",
      );
    }
  }
}

/** Undefined if the database has never been migrated. */
export async function readApplied(client: pg.ClientBase): Promise<Applied[] | undefined> {
  const table = await client.query("SELECT WHERE to_regclass($1) IS NOT NULL", [MIGRATIONS_TABLE]);
  if (table.rows.length === 0) return undefined;
  return (await client.query<Applied>(`SELECT name, checksum FROM ${MIGRATIONS_TABLE} ORDER BY name`)).rows;
}

/** Makes the table of migrations if there is none, and gives those that it lists. */
export async function beginMigrating(client: pg.ClientBase): Promise<Applied[]> {
  try {
    await client.query(`CREATE TABLE IF NOT EXISTS ${MIGRATIONS_TABLE} (
      name text PRIMARY KEY, checksum text NOT NULL, applied_at timestamptz NOT NULL DEFAULT now())`);
    return (await readApplied(client)) ?? [];
  } catch (cause) {
    throw new StartupError(
      `Cannot create tables in the database (${errorMessage(cause)}). Connect as the role that owns it.`,
      { cause },
    );
  }
}

/** Within the caller's transaction, which closing the connection rolls back. */
export async function applyMigration(
  client: pg.ClientBase,
  { name, checksum, sql }: Migration,
): Promise<void> {
  try {
    await client.query(sql);
    await client.query(`INSERT INTO ${MIGRATIONS_TABLE} (name, checksum) VALUES ($1, $2)`, [name, checksum]);
  } catch (cause) {
    throw new StartupError(`The migration ${name} failed and was rolled back: ${errorMessage(cause)}`, {
      cause,
    });
  }
}

/** Brings a database up to date, and returns the names of the migrations that it applied. */
export async function migrate(databaseUrl: string, folder?: string): Promise<string[]> {
  const migrations = await readMigrations(folder);
  return withConnection(databaseUrl, async (client) => {
    await requireSuitableDatabase(client);
    await client.query(`SELECT pg_advisory_lock(${MIGRATION_LOCK})`);
    const missing = pendingMigrations(migrations, await beginMigrating(client));
    for (const migration of missing) {
      await client.query("BEGIN");
      await applyMigration(client, migration);
      await client.query("COMMIT");
    }
    return missing.map(({ name }) => name);
  });
}
