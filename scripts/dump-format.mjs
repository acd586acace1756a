// Writes test/formats/VERSION.tar.gz, a backup of the sample account that every later build must open.
// Run it once for each release. A dump of a version that has been released is never made again.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { importSource } from "./import-source.mjs";
import { ROOT } from "./run.mjs";
import { generate } from "./steps.mjs";

await generate();
const { backUp } = await importSource("lib/server/backup/back-up.ts");
const { ensureOwner } = await importSource("lib/server/people/ensure-owner.ts");
const { readSettings } = await importSource("lib/server/runtime/environment.ts");
const { packageVersion } = await importSource("lib/server/runtime/package-root.ts");
const { recordSecret } = await importSource("lib/server/runtime/secret.ts");
const { startSweeper } = await importSource("lib/server/runtime/sweeper.ts");
const { withRuntime } = await importSource("lib/server/runtime/with-runtime.ts");
const { createSampleAccount } = await importSource("lib/server/sample/create-sample-account.ts");
const { must } = await importSource("lib/server/sample/sample-cast.ts");
const { openSignIn } = await importSource("lib/server/sign-in/open-sign-in.ts");
const { startScratchPostgres } = await importSource("test/scratch-postgres.ts");
const { OWNER } = await importSource("test/sign-in.ts");

/** The sample's shortest deadlines are part of its story. */
const UNDER_WAY = `
  SELECT FROM cases WHERE due_at < now() + interval '10 seconds'
  UNION ALL SELECT FROM reports WHERE execution = 'running'
  UNION ALL SELECT FROM cohorts WHERE status = 'judging'
  UNION ALL SELECT FROM log_queue`;

async function fill(runtime) {
  await recordSecret(runtime.pool, runtime.secret);
  await must(ensureOwner(runtime, OWNER));
  const owner = await runtime.prisma.person.findFirstOrThrow();
  const sweeper = startSweeper(runtime);
  try {
    await must(createSampleAccount(runtime, { ...owner, signInId: await openSignIn(runtime, owner.id) }));
    while ((await runtime.pool.query(UNDER_WAY)).rowCount > 0) await sleep(250);
  } finally {
    await sweeper.stop();
  }
}

const postgres = await startScratchPostgres();
try {
  const settings = readSettings({ DATABASE_URL: postgres.url, OBLIGO_SECRET: "a-secret-only-for-this-dump" });
  const file = join(ROOT, "test", "formats", `${packageVersion()}.tar.gz`);
  await withRuntime(fill, settings);
  await backUp(settings, file, { replace: true });
  console.log(`Wrote ${file}`);
} finally {
  await postgres.remove();
}
