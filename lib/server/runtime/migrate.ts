import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type pg from "pg";
import { PACKAGE_ROOT } from "./package-root";
import { OLDEST_MAJOR } from "./postgres/versions";
import { errorMessage, StartupError } from "./startup-error";
import { withConnection } from "./with-connection";

export const MIGRATIONS_TABLE = "obligo_migrations";

// Two-key advisory locks are a space of their own, so this cannot meet a one-key lock of the write path.
const LOCK = "SELECT pg_advisory_lock(hashtext('obligo'), hashtext('migrate'))";

interface Applied {
  name: string;
  checksum: string;
}

interface Migration extends Applied {
  sql: string;
}

async function readMigrations(folder: string): Promise<Migration[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names.sort().map(async (name) => {
      // A checkout may have changed the line endings; that is not a changed migration.
      const sql = (await readFile(join(folder, name, "migration.sql"), "utf8")).replaceAll("\r\n", "\n");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    }),
  );
}

async function requireSuitableDatabase(client: pg.Client): Promise<void> {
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

function pending(migrations: Migration[], applied: Applied[]): Migration[] {
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new StartupError(
        `The database is newer than this Obligo: it has the migration ${name}. Run the newer version.`,
      );
    }
    if (known.checksum !== checksum) {
      throw new StartupError(
        `The migration ${name} has changed since it was applied to this database. ` +
          "Restore its file, and put the change in a new migration.",
      );
    }
  }
  return migrations.filter(({ name }) => !applied.some((row) => row.name === name));
}

async function apply(client: pg.Client, { name, checksum, sql }: Migration): Promise<void> {
  try {
    await client.query("BEGIN");
    await client.query(sql);
    await client.query(`INSERT INTO ${MIGRATIONS_TABLE} (name, checksum) VALUES ($1, $2)`, [name, checksum]);
    await client.query("COMMIT");
  } catch (cause) {
    // Closing the connection rolls the transaction back.
    throw new StartupError(`The migration ${name} failed and was rolled back: ${errorMessage(cause)}`, {
      cause,
    });
  }
}

async function readApplied(client: pg.Client): Promise<Applied[]> {
  try {
    await client.query(`CREATE TABLE IF NOT EXISTS ${MIGRATIONS_TABLE} (
      name text PRIMARY KEY, checksum text NOT NULL, applied_at timestamptz NOT NULL DEFAULT now())`);
    return (await client.query<Applied>(`SELECT name, checksum FROM ${MIGRATIONS_TABLE}`)).rows;
  } catch (cause) {
    throw new StartupError(
      `Cannot create tables in the database (${errorMessage(cause)}). Connect as the role that owns it.`,
      { cause },
    );
  }
}

/** Brings a database up to date, and returns the names of the migrations that it applied. */
export async function migrate(
  databaseUrl: string,
  folder: string = join(PACKAGE_ROOT, "prisma", "migrations"),
): Promise<string[]> {
  const migrations = await readMigrations(folder);
  return withConnection(databaseUrl, async (client) => {
    await requireSuitableDatabase(client);
    await client.query(LOCK);
    const missing = pending(migrations, await readApplied(client));
    for (const migration of missing) await apply(client, migration);
    return missing.map(({ name }) => name);
  });
}
