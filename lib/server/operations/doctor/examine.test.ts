import { chmod, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";
import { createEmptyDatabase, createTestDatabase } from "@/test/database";
import { folderForTest } from "@/test/folder-for-test";
import { readSettings } from "../../runtime/environment";
import { freePort } from "../../runtime/free-port";
import { isOtherSecret, recordSecret } from "../../runtime/secret";
import { withConnection } from "../../runtime/with-connection";
import { checkClock } from "./check-database";
import { checkExposure } from "./check-public-url";
import { examine } from "./examine";

const api = useApi({ sweeper: false });
beforeAll(() => recordSecret(api.runtime.pool, api.runtime.secret));

/** What is not ok, by check. The tests' cluster has fsync off, and their Node may be any. */
async function faults(env: Record<string, string | undefined> = {}) {
  const findings = await examine({
    DATABASE_URL: api.databaseUrl,
    OBLIGO_SECRET: api.runtime.secret,
    OBLIGO_URL: api.url,
    ...env,
  });
  return findings
    .filter(({ level, check }) => level !== "ok" && !["durability", "node"].includes(check))
    .map(({ level, check, detail, remedy }) => `${level} ${check}: ${detail} | ${remedy}`);
}
const matching = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

it("finds nothing wrong with a sound installation, except that the tests' cluster does not wait for the disk", async () => {
  expect(await faults()).toEqual([]);
  expect(
    await examine({ DATABASE_URL: api.databaseUrl, OBLIGO_SECRET: api.runtime.secret, OBLIGO_URL: api.url }),
  ).toContainEqual(
    expect.objectContaining({
      check: "durability",
      level: "failure",
      remedy: "Set fsync = on in PostgreSQL.",
    }),
  );
});

it("names a bad variable, and one that has no effect", async () => {
  expect(await faults({ OBLIGO_KEY_RATE_LIMIT: "many" })).toEqual(
    matching(/^failure variables: OBLIGO_KEY_RATE_LIMIT must/),
  );
  expect(await faults({ OBLIGO_METRIC_TOKEN: "x", OBLIGO_KEY: "x" })).toEqual(
    matching(/^warning variables: OBLIGO_METRIC_TOKEN /),
  );
});

it("knows the database's secret from another, until that is recorded as new", async () => {
  const OBLIGO_SECRET = "another-secret-for-these-tests";
  await recordSecret(api.runtime.pool, OBLIGO_SECRET);
  expect(await faults({ OBLIGO_SECRET })).toEqual(
    matching(/^failure secret: .*--new-secret/, /^failure public-url: .*another secret/),
  );

  await recordSecret(api.runtime.pool, OBLIGO_SECRET, { replace: true });
  onTestFinished(() => recordSecret(api.runtime.pool, api.runtime.secret, { replace: true }));
  expect(await isOtherSecret(api.runtime.pool, OBLIGO_SECRET)).toBe(false);
});

it("finds a newer database and a trigger that is off", async () => {
  const DATABASE_URL = await createTestDatabase();
  await withConnection(DATABASE_URL, (client) =>
    client.query(
      `ALTER TABLE case_events DISABLE TRIGGER append_only; INSERT INTO obligo_migrations VALUES ('9999_later', '')`,
    ),
  );
  expect(await faults({ DATABASE_URL })).toEqual(
    matching(
      /^failure migrations: .*newer.*\| Run the newer/,
      /^failure triggers: .*ALTER TABLE case_events ENABLE TRIGGER append_only/,
    ),
  );
});

it("makes no table, folder or secret where there is none", async () => {
  const [DATABASE_URL, folder] = [await createEmptyDatabase(), await folderForTest()];
  const env = {
    OBLIGO_DATA_DIR: join(folder, "data"),
    OBLIGO_SECRET: undefined,
    OBLIGO_URL: `http://127.0.0.1:${await freePort()}`,
  };
  expect(await faults({ ...env, DATABASE_URL })).toEqual(
    matching(/^warning data-folder/, /^warning migrations/, /^warning public-url: .*ECONNREFUSED/),
  );
  expect(await faults({ ...env, DATABASE_URL: undefined })).toContainEqual(
    expect.stringMatching(/^warning database: .*not exist/),
  );

  expect(await readdir(folder)).toEqual([]);
  expect(
    (await withConnection(DATABASE_URL, (client) => client.query("TABLE pg_stat_user_tables"))).rows,
  ).toEqual([]);
});

it("finds a secret that others can read, and a database that refuses it, without quoting the password", async () => {
  const OBLIGO_DATA_DIR = await folderForTest();
  await writeFile(join(OBLIGO_DATA_DIR, "secret"), api.runtime.secret);
  await chmod(join(OBLIGO_DATA_DIR, "secret"), 0o644);
  const DATABASE_URL = Object.assign(new URL(api.databaseUrl), { password: "hunter2" }).href;
  const found = await faults({ OBLIGO_DATA_DIR, OBLIGO_SECRET: undefined, DATABASE_URL });
  expect(found).toEqual(
    matching(/^failure data-folder: .*chmod/, /^failure database: .*password authentication failed/),
  );
  expect(found.join()).not.toContain("hunter2");
});

it("finds a clock that is off", async () => {
  const [finding] = await withConnection(api.databaseUrl, (client) =>
    checkClock(client, () => Date.now() - 3_600_000),
  );
  expect(finding).toMatchObject({ level: "warning", detail: expect.stringMatching(/\d{4} s behind/) });
});

it.each([
  [{ OBLIGO_URL: "http://obligo.example.com" }, /plain HTTP/],
  [{ OBLIGO_URL: "https://obligo.example.com" }, /not trusted/],
  [{ HOST: "0.0.0.0" }, /links lead to/],
])("warns of %j", (env, detail) => {
  expect(checkExposure(readSettings(env)).filter(Boolean)).toMatchObject([{ detail }]);
});

it("finds what has waited too long", async () => {
  await (await newAccount(api)).propose(refund(1));
  await api.runtime.pool.query(
    "UPDATE cases SET due_at = now() - interval '1 hour'; UPDATE log_queue SET queued_at = now() - interval '1 hour'",
  );
  await api.runtime.pool.query(`
    INSERT INTO notification_channels (id, account_id, kind, name, created_at, failing_since)
    SELECT 'c', min(id), 'email', 'mail', now(), now() - interval '1 minute' FROM accounts`);
  await api.runtime.pool.query("UPDATE logs SET fault = 'Its checkpoint does not match.'");
  expect(await faults()).toEqual(
    matching(
      /^warning backlogs: Overdue timers: 1,/,
      /^warning backlogs: Unsealed/,
      /^warning backlogs: Channels that are failing: 1,/,
      /^failure log: .*does not match/,
    ),
  );
});

it("fails where nobody could sign in, since the provider is not there and passwords are off", async () => {
  const provider = {
    OBLIGO_OIDC_ISSUER: api.url,
    OBLIGO_OIDC_CLIENT_ID: "id",
    OBLIGO_OIDC_CLIENT_SECRET: "secret",
  };
  expect(await faults(provider)).toContainEqual(
    expect.stringMatching(/^warning sign-on: .*no discovery document/),
  );
  expect(await faults({ ...provider, OBLIGO_PASSWORD_SIGN_IN: "off" })).toContainEqual(
    expect.stringMatching(/^failure sign-on: .*Nobody can sign in/),
  );
});
