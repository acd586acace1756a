import type pg from "pg";
import type { ServerSettings } from "../runtime/environment";
import { applyMigration, beginMigrating, MIGRATION_LOCK, requireSuitableDatabase } from "../runtime/migrate";
import { pendingMigrations, readMigrations } from "../runtime/migrations";
import { startPrivatePostgres } from "../runtime/postgres/private-postgres";
import { findSecret, resolveSecret, secretFile } from "../runtime/secret";
import { StartupError } from "../runtime/startup-error";
import { withConnection } from "../runtime/with-connection";
import { OWN_RELATIONS } from "./catalogue";
import { haltAccounts, type HaltedAccount } from "./halt-accounts";
import { loadTables } from "./load-tables";
import { inOneTransaction } from "./one-transaction";
import { checkBackup, type Backup } from "./read-backup";

export interface Restored {
  takenAt: string;
  halted: HaltedAccount[];
  /** Tables that no migration makes, which somebody had put beside Obligo's. */
  leftOut: string[];
}

async function requireEmpty(client: pg.ClientBase, { databaseUrl, dataDir }: ServerSettings): Promise<void> {
  const { rows } = await client.query(`${OWN_RELATIONS} LIMIT 1`);
  if (rows.length === 0) return;
  throw new StartupError(
    databaseUrl === undefined
      ? `${dataDir} holds a database already, and a restore overwrites nothing. Set OBLIGO_DATA_DIR to a new folder.`
      : "The database of DATABASE_URL is not empty, and a restore overwrites nothing. Create a new one, and restore before Obligo starts on it.",
  );
}

async function requireNoOtherSecret(settings: ServerSettings, { secret }: Backup): Promise<void> {
  if (((await findSecret(settings)) ?? secret) === secret) return;
  const why = "is not the backup's secret, on which its sign-ins, permits and signatures depend.";
  throw new StartupError(
    settings.secret === undefined
      ? `${secretFile(settings.dataDir)} ${why} Set OBLIGO_DATA_DIR to a new folder. Nothing was restored.`
      : `OBLIGO_SECRET ${why} Unset it, or set it to what "tar -xzOf FILE secret" prints. Nothing was restored.`,
  );
}

async function restoreInto(
  databaseUrl: string,
  settings: ServerSettings,
  backup: Backup,
  signal?: AbortSignal,
): Promise<Restored> {
  const migrations = await readMigrations();
  const later = pendingMigrations(migrations, backup.manifest.migrations, "backup");
  const takenAt = backup.manifest.taken_at;
  await withConnection(databaseUrl, requireSuitableDatabase);

  // The schema, the rows and the halts commit together, so no failure leaves a part, or an account that can start.
  return inOneTransaction(databaseUrl, async (client, tx) => {
    await client.query(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    await requireEmpty(client, settings);
    await beginMigrating(client);
    for (const migration of migrations)
      if (!later.includes(migration)) await applyMigration(client, migration);
    const leftOut = await loadTables(client, backup, signal);
    for (const migration of later) await applyMigration(client, migration);
    const halted = await haltAccounts(tx, takenAt);
    signal?.throwIfAborted();
    // Before the commit, so that the database is never there without it.
    await resolveSecret(settings, backup.secret);
    return { takenAt, halted, leftOut };
  });
}

/** Into an empty database, or a data folder that has none, which ends up at this build's migrations. */
export async function restore(
  settings: ServerSettings,
  file: string,
  signal?: AbortSignal,
): Promise<Restored> {
  const backup = await checkBackup(file, signal);
  await requireNoOtherSecret(settings, backup);
  if (settings.databaseUrl !== undefined) return restoreInto(settings.databaseUrl, settings, backup, signal);
  const postgres = await startPrivatePostgres(settings);
  return restoreInto(postgres.url, settings, backup, signal).finally(() => postgres.stop());
}
