import type pg from "pg";
import type { ServerSettings } from "../../runtime/environment";
import { readApplied, requireSuitableDatabase } from "../../runtime/migrate";
import { pendingMigrations, readMigrations } from "../../runtime/migrations";
import { findSecret, isOtherSecret, OTHER_SECRET_REMEDY, secretFile } from "../../runtime/secret";
import { checkBacklogs, checkLogs } from "./check-backlogs";
import { attempt, failure, faultsOr, fine, warning, type Finding } from "./finding";

const MAX_SKEW_MS = 2000;

async function setting(client: pg.Client, name: string): Promise<string> {
  const { rows } = await client.query<{ value: string }>("SELECT current_setting($1) AS value", [name]);
  return rows[0]?.value ?? "";
}

async function checkServer(client: pg.Client): Promise<Finding[]> {
  await requireSuitableDatabase(client);
  return faultsOr(fine("database", `PostgreSQL ${await setting(client, "server_version")}.`), [
    (await setting(client, "in_hot_standby")) === "on" &&
      failure("database", "It is a standby, which takes no writes.", "Point DATABASE_URL at the primary."),
  ]);
}

async function checkDurability(client: pg.Client): Promise<Finding[]> {
  return faultsOr(fine("durability", "fsync and full_page_writes are on."), [
    (await setting(client, "fsync")) === "off" &&
      failure(
        "durability",
        "fsync is off, so a power cut can forget a start, and let it happen twice.",
        "Set fsync = on in PostgreSQL.",
      ),
    (await setting(client, "full_page_writes")) === "off" &&
      warning(
        "durability",
        "full_page_writes is off.",
        "Turn it on, unless the storage never writes part of a page.",
      ),
  ]);
}

export async function checkClock(client: pg.Client, now: () => number = Date.now): Promise<Finding[]> {
  const before = now();
  const { rows } = await client.query<{ at: Date }>("SELECT clock_timestamp() AS at");
  const at = Number(rows[0]?.at);
  // Only what the round trip cannot account for.
  const skewMs = Math.max(before - at, at - now());
  return faultsOr(fine("clock", "This machine's agrees with the database's."), [
    skewMs > MAX_SKEW_MS &&
      warning(
        "clock",
        `This machine's is ${Math.round(skewMs / 1000)} s ${before > at ? "ahead of" : "behind"} the database's.`,
        "Run NTP on both: permits and deadlines follow the database's.",
      ),
  ]);
}

async function checkTriggers(client: pg.Client): Promise<Finding[]> {
  const { rows } = await client.query<{ name: string; table: string }>(`
    SELECT quote_ident(tgname) AS name, tgrelid::regclass::text AS table FROM pg_trigger
    WHERE tgenabled IN ('D', 'R') AND pg_table_is_visible(tgrelid) ORDER BY 2, 1`);
  const audit = "Then audit the log with obligo verify, since history may have been changed meanwhile.";
  return faultsOr(fine("triggers", "All are on."), [
    ...rows.map(({ name, table }) =>
      failure(
        "triggers",
        `The trigger ${name} on ${table} is off.`,
        `Run ALTER TABLE ${table} ENABLE TRIGGER ${name}. ${audit}`,
      ),
    ),
    (await setting(client, "session_replication_role")) === "replica" &&
      failure(
        "triggers",
        "session_replication_role is replica, which turns them all off.",
        `Reset it for this role and database. ${audit}`,
      ),
  ]);
}

async function checkSecret(client: pg.Client, settings: ServerSettings): Promise<Finding[]> {
  const secret = await findSecret(settings);
  const missing = `OBLIGO_SECRET is unset, and there is no ${secretFile(settings.dataDir)}.`;
  if (secret === undefined)
    return [failure("secret", missing, "Use the server's OBLIGO_SECRET or OBLIGO_DATA_DIR.")];
  return faultsOr(fine("secret", "It is the database's."), [
    (await isOtherSecret(client, secret)) &&
      failure("secret", "It is not the database's.", OTHER_SECRET_REMEDY),
  ]);
}

async function checkMigrations(client: pg.Client): Promise<Finding[]> {
  const [known, applied] = [await readMigrations(), await readApplied(client)];
  if (!applied)
    return [
      warning("migrations", "Obligo has never run on this database.", "Start it, or restore a backup."),
    ];
  const { length } = pendingMigrations(known, applied);
  return faultsOr(fine("migrations", `All ${known.length} are applied.`), [
    length > 0 &&
      warning(
        "migrations",
        `${length} of ${known.length} are not applied, so the secret and the backlogs were not checked.`,
        "Back up, and start Obligo, which applies them.",
      ),
  ]);
}

export async function checkDatabase(client: pg.Client, settings: ServerSettings): Promise<Finding[]> {
  await client.query("SET default_transaction_read_only = on; SET statement_timeout = '30s'");
  const migrations = await attempt("migrations", () => checkMigrations(client));
  const findings = [
    ...(await attempt("database", () => checkServer(client))),
    ...(await attempt("durability", () => checkDurability(client))),
    ...(await attempt("clock", () => checkClock(client))),
    ...migrations,
    ...(await attempt("triggers", () => checkTriggers(client))),
  ];
  // The rest reads tables, which are known only at this build's migrations.
  if (migrations.some(({ level }) => level !== "ok")) return findings;
  return [
    ...findings,
    ...(await attempt("secret", () => checkSecret(client, settings))),
    ...(await attempt("backlogs", () => checkBacklogs(client))),
    ...(await attempt("log", () => checkLogs(client))),
  ];
}
