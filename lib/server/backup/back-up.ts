import type pg from "pg";
import { to as copyTo } from "pg-copy-streams";
import type { ServerSettings } from "../runtime/environment";
import { MIGRATION_LOCK, readApplied } from "../runtime/migrate";
import { pendingMigrations, readMigrations } from "../runtime/migrations";
import { packageVersion } from "../runtime/package-root";
import { findSecret, isOtherSecret, OTHER_SECRET_REMEDY, secretFile } from "../runtime/secret";
import { StartupError } from "../runtime/startup-error";
import { withConnection } from "../runtime/with-connection";
import { withDatabase } from "../runtime/with-database";
import { writeArchive, type Entry } from "./archive";
import { COPY_SETTINGS, listSequences, listTables, namesOf, withColumns } from "./catalogue";
import { BACKUP_FORMAT, folderOf, MANIFEST_ENTRY, SECRET_ENTRY, type Manifest, type Table } from "./manifest";
import { writeWholeFile } from "./whole-file";

/** A tar entry states its size first, so a table goes in pieces of about this much. */
const PIECE_BYTES = 4 * 1024 * 1024;

interface BackupOptions {
  replace?: boolean;
  signal?: AbortSignal;
}

/** Begins the transaction that all tables are read in. Its locks hold up nothing but a migration. */
async function openSnapshot(client: pg.Client): Promise<Manifest> {
  await client.query(COPY_SETTINGS);
  await client.query(`SELECT pg_advisory_lock_shared(${MIGRATION_LOCK})`);
  await client.query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
  const migrations = await readApplied(client);
  if (!migrations?.length)
    throw new StartupError("Obligo has never run on this database, so there is nothing to back up.");
  pendingMigrations(await readMigrations(), migrations);

  const tables = await listTables(client);
  await client.query(
    `LOCK ${namesOf(
      client,
      tables.map(({ name }) => name),
    )} IN ACCESS SHARE MODE`,
  );
  // Kept any longer, it would keep a server from starting.
  await client.query(`SELECT pg_advisory_unlock_shared(${MIGRATION_LOCK})`);
  const { rows } = await client.query<{ now: Date }>("SELECT now()");
  return {
    format: BACKUP_FORMAT,
    version: packageVersion(),
    taken_at: (rows[0]?.now ?? new Date()).toISOString(),
    migrations,
    tables,
    sequences: await listSequences(client),
  };
}

async function* piecesOf(client: pg.Client, table: Table): AsyncGenerator<Buffer> {
  const rows = client.query(copyTo(`COPY ${withColumns(client, table)} TO STDOUT`));
  // It fails once more as its connection closes, when nothing reads it any longer.
  rows.on("error", () => undefined);
  let held: Buffer[] = [];
  let size = 0;
  for await (const chunk of rows as AsyncIterable<Buffer>) {
    size += chunk.length;
    const end = size < PIECE_BYTES ? 0 : chunk.lastIndexOf("\n") + 1;
    if (end > 0) {
      yield Buffer.concat([...held, chunk.subarray(0, end)]);
      [held, size] = [[], chunk.length - end];
    }
    held.push(chunk.subarray(end));
  }
  if (size > 0) yield Buffer.concat(held);
}

async function* entriesOf(client: pg.Client, manifest: Manifest, secret: string): AsyncGenerator<Entry> {
  yield { name: MANIFEST_ENTRY, bytes: Buffer.from(`${JSON.stringify(manifest)}\n`) };
  yield { name: SECRET_ENTRY, bytes: Buffer.from(`${secret}\n`) };
  for (const table of manifest.tables) {
    let number = 0;
    for await (const bytes of piecesOf(client, table))
      yield { name: `${folderOf(table)}/${String(++number).padStart(6, "0")}`, bytes };
  }
}

/** A backup with the wrong secret would be found out only when it was needed. */
async function requireSecret(
  client: pg.Client,
  settings: ServerSettings,
  { tables }: Manifest,
): Promise<string> {
  const secret = await findSecret(settings);
  if (secret === undefined) {
    throw new StartupError(
      `A backup needs the server's secret, and there is no ${secretFile(settings.dataDir)}. Run this with the server's OBLIGO_SECRET or OBLIGO_DATA_DIR.`,
    );
  }
  if (tables.some(({ name }) => name === "installation") && (await isOtherSecret(client, secret)))
    throw new StartupError(
      `The secret is not this database's, so no backup was made. ${OTHER_SECRET_REMEDY}`,
    );
  return secret;
}

/** Writes one snapshot of the database, as it is and without migrating it, and the secret. */
export function backUp(
  settings: ServerSettings,
  file: string,
  { replace = false, signal }: BackupOptions = {},
): Promise<Manifest> {
  return writeWholeFile(file, replace, (sink) =>
    withDatabase(settings, (databaseUrl) =>
      withConnection(databaseUrl, async (client) => {
        const manifest = await openSnapshot(client);
        await writeArchive(
          entriesOf(client, manifest, await requireSecret(client, settings, manifest)),
          sink,
          signal,
        );
        return manifest;
      }),
    ),
  );
}
