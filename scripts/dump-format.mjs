// Writes test/formats/VERSION.tar.gz, a backup with rows in every lasting table, which every later build must open.
// Run it once for each release. A dump of a version that has been released is never made again.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { importSource } from "./import-source.mjs";
import { ROOT } from "./run.mjs";
import { generate } from "./steps.mjs";

await generate();
const { backUp } = await importSource("lib/server/backup/back-up.ts");
const { listTables } = await importSource("lib/server/backup/catalogue.ts");
const { readSettings } = await importSource("lib/server/runtime/environment.ts");
const { migrate } = await importSource("lib/server/runtime/migrate.ts");
const { packageVersion } = await importSource("lib/server/runtime/package-root.ts");
const { recordSecret } = await importSource("lib/server/runtime/secret.ts");
const { startApi } = await importSource("test/api.ts");
const { apiClient } = await importSource("test/api-client.ts");
const { fillTables } = await importSource("test/formats/fill-tables.ts");
const { PASSING_TABLES } = await importSource("test/formats/passing-tables.ts");
const { LOOPBACK_WEBHOOKS, startReceiver } = await importSource("test/receivers.ts");
const { startScratchPostgres } = await importSource("test/scratch-postgres.ts");
const { OWNER } = await importSource("test/sign-in.ts");
const { PROVIDER_ENV } = await importSource("test/sign-on.ts");

const SECRET = "a-secret-only-for-this-dump";
const SETTLE_MS = 120_000;

/** The sample's shortest deadlines are part of its story. */
const UNDER_WAY = `
  SELECT 'a deadline' AS what FROM cases WHERE due_at < now() + interval '10 seconds'
  UNION SELECT 'a report' FROM reports WHERE execution = 'running'
  UNION SELECT 'a cohort' FROM cohorts WHERE status = 'judging'
  UNION SELECT 'a delivery' FROM notification_deliveries WHERE status = 'pending' AND stage = 'first'
  UNION SELECT 'a seal' FROM log_queue`;

/** Chores fill some tables, so an empty one is waited for too. */
async function settle(pool) {
  const lasting = (await listTables(pool)).filter(({ name }) => !PASSING_TABLES.includes(name));
  const empty = lasting.map(({ name }) => `SELECT 'a row in ${name}' WHERE NOT EXISTS (TABLE ${name})`);
  for (const deadline = Date.now() + SETTLE_MS; ; await sleep(1000)) {
    const { rows } = await pool.query([UNDER_WAY, ...empty].join(" UNION "));
    if (rows.length === 0) return;
    if (Date.now() > deadline)
      throw new Error(`Waited in vain for ${rows.map(({ what }) => what).join(", ")}.`);
  }
}

async function fill(databaseUrl) {
  await migrate(databaseUrl);
  const api = await startApi({
    databaseUrl,
    secret: SECRET,
    env: { ...LOOPBACK_WEBHOOKS, ...PROVIDER_ENV },
    computingEntry: pathToFileURL(join(ROOT, "lib/server/computation/perform-task.ts")).href,
  });
  const receiver = await startReceiver();
  try {
    await recordSecret(api.runtime.pool, SECRET);
    await fillTables(api, receiver.url);
    await apiClient(api.url, await api.signIn(OWNER)).call("POST /accounts/sample");
    await settle(api.runtime.pool);
  } finally {
    await api.stop();
    receiver.stop();
  }
}

const postgres = await startScratchPostgres();
try {
  const file = join(ROOT, "test", "formats", `${packageVersion()}.tar.gz`);
  await fill(postgres.url);
  await backUp(readSettings({ DATABASE_URL: postgres.url, OBLIGO_SECRET: SECRET }), file, { replace: true });
  console.log(`Wrote ${file}`);
} finally {
  await postgres.remove();
}
