import { createHmac } from "node:crypto";
import { join } from "node:path";
import type pg from "pg";
import { createDataFolder, keptSecret, readIfPresent } from "./data-folder";
import type { ServerSettings } from "./environment";

type Db = pg.Pool | pg.ClientBase;

export const OTHER_SECRET_REMEDY =
  "Give every process the OBLIGO_SECRET that the database was first served with. " +
  "If you changed it on purpose, start once with: obligo serve --new-secret";

export function secretFile(dataDir: string): string {
  return join(dataDir, "secret");
}

/** The server's secret, if it has one yet. */
export async function findSecret({ secret, dataDir }: ServerSettings): Promise<string | undefined> {
  return secret ?? ((await readIfPresent(secretFile(dataDir))) || undefined);
}

/** The server's secret. If it has none yet, it is given `first`, or else a random one. */
export async function resolveSecret({ secret, dataDir }: ServerSettings, first?: string): Promise<string> {
  if (secret !== undefined) return secret;
  await createDataFolder(dataDir);
  return keptSecret(secretFile(dataDir), first);
}

function fingerprint(secret: string): string {
  return createHmac("sha256", secret).update("obligo secret fingerprint 1").digest("hex");
}

/** Notes which secret belongs to the database. The first stays, unless it is to be replaced. */
export async function recordSecret(db: Db, secret: string, { replace = false } = {}): Promise<void> {
  await db.query(
    `INSERT INTO installation (secret_fingerprint) VALUES ($1)
     ON CONFLICT (id) DO UPDATE SET secret_fingerprint = $1 WHERE $2`,
    [fingerprint(secret), replace],
  );
}

/** False also where none is recorded yet. */
export async function isOtherSecret(db: Db, secret: string): Promise<boolean> {
  const { rows } = await db.query("SELECT FROM installation WHERE secret_fingerprint <> $1", [
    fingerprint(secret),
  ]);
  return rows.length > 0;
}
