import { randomBytes } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { beforeAll, describe, expect, inject, it, onTestFinished, vi } from "vitest";
import { newAccount, refund, type TestAccount } from "@/test/account";
import { startApi, useApi } from "@/test/api";
import { apiClient } from "@/test/api-client";
import { createEmptyDatabase, createTestDatabase } from "@/test/database";
import { folderForTest } from "@/test/folder-for-test";
import { OWNER } from "@/test/sign-in";
import { createTempFolder } from "@/test/temp-folder";
import { auditStoredLog } from "@/test/audit-stored-log";
import { readSettings } from "../runtime/environment";
import { migrate } from "../runtime/migrate";
import { readMigrations } from "../runtime/migrations";
import { recordSecret } from "../runtime/secret";
import { withConnection } from "../runtime/with-connection";
import { writeChunks } from "../store/file-chunks";
import { readArchive, writeArchive, type Entry } from "./archive";
import { backUp } from "./back-up";
import { listTables } from "./catalogue";
import { restore } from "./restore";

const api = useApi();
const settingsFor = (DATABASE_URL: string, OBLIGO_SECRET = api.runtime.secret) =>
  readSettings({ DATABASE_URL, OBLIGO_SECRET });
const rowsOf = (url: string, sql: string) =>
  withConnection(url, async (client) => (await client.query(sql)).rows);
const newFile = async () => join(await folderForTest(), "backup.tar.gz");

/** Owned by a role that is no superuser. */
async function createOrdinaryDatabase() {
  const username = `role_${randomBytes(4).toString("hex")}`;
  await rowsOf(inject("clusterUrl"), `CREATE ROLE ${username} LOGIN PASSWORD 'ordinary'`);
  return Object.assign(new URL(await createEmptyDatabase(`OWNER ${username}`)), {
    username,
    password: "ordinary",
  }).href;
}

const SCHEMA = `
  SELECT pg_get_indexdef(indexrelid) AS part FROM pg_index WHERE indrelid IN (SELECT relid FROM pg_stat_user_tables)
  UNION ALL SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint WHERE connamespace = 'public'::regnamespace
  UNION ALL SELECT pg_get_triggerdef(oid) || tgenabled::text FROM pg_trigger WHERE NOT tgisinternal ORDER BY 1`;

let shop: TestAccount, pending, authorized, file: string;
beforeAll(async () => {
  await recordSecret(api.runtime.pool, api.runtime.secret);
  shop = await newAccount(api);
  pending = await shop.propose({ ...refund(1), payload: { note: "tab\t line\n \\. \\N \u0000 \u202e 💶" } });
  authorized = await shop.propose(refund(2));
  await shop.approve(authorized);

  const folder = await createTempFolder();
  file = join(folder.path, "backup.tar.gz");
  let [cycles, loading] = [0, true];
  const agents = Array.from({ length: 4 }, async (_, n) => {
    while (loading) {
      const action = await shop.propose(refund(10 + cycles++, `B-${n}`));
      await shop.approve(action);
      await shop.start(action);
      await shop.report(action, "succeeded");
    }
  });
  await vi.waitUntil(() => cycles > 8, 60_000);
  await backUp(settingsFor(api.databaseUrl), file).finally(() => (loading = false));
  await Promise.all(agents);
  return folder.remove;
});

it("restores a backup taken under load: the log verifies, a pending action is approved, and nothing starts twice", async () => {
  expect((await shop.start(authorized)).status).toBe(200);
  const databaseUrl = await createOrdinaryDatabase();
  const { halted } = await restore(settingsFor(databaseUrl), file);
  expect(halted).toEqual([{ id: shop.id, unstarted: expect.toSatisfy((count) => count >= 2) }]);
  expect(await rowsOf(databaseUrl, SCHEMA)).toEqual(await rowsOf(api.databaseUrl, SCHEMA));

  const restored = await startApi({ databaseUrl, owner: false, sweeper: false });
  onTestFinished(restored.stop);
  const admin = apiClient(restored.url, await restored.signIn(OWNER), shop.id);
  const agent = apiClient(restored.url, shop.agent.headers);
  expect((await shop.start(authorized, "attempt-2", agent)).body).toMatchObject({
    code: "halted",
    detail: expect.stringContaining("may already have run"),
  });
  expect((await shop.approve(pending, admin)).body).toMatchObject({
    status: "authorized",
    proposed_action: pending.proposed_action,
  });
  await admin.call("PUT /halt", { body: { halted: false, reason: "Checked." } });
  expect((await shop.start(pending, "attempt-1", agent)).status).toBe(200);
  expect(await auditStoredLog(restored.runtime, shop.id)).toMatchObject({
    found: 0,
    size: expect.toSatisfy((size) => size > 0),
  });
});

it("brings back every byte and sequence of an older database, migrates it on, and names a table that is not Obligo's", async () => {
  const [older, migrations, folder] = [
    await createEmptyDatabase(),
    await readMigrations(),
    await folderForTest(),
  ];
  for (const { name, sql } of migrations.slice(0, -1)) {
    await mkdir(join(folder, name));
    await writeFile(join(folder, name, "migration.sql"), sql);
  }
  await migrate(older, folder);
  await withConnection(older, async (client) => {
    await client.query(
      `CREATE TABLE strangers AS SELECT 1 AS n; INSERT INTO sign_in_failures (scope) VALUES ('a'), ('b')`,
    );
    await client.query(`INSERT INTO files (id, account_id) VALUES ('f', 'shop')`);
    // Enough for several pieces.
    await writeChunks(client, "f", [Buffer.alloc(5 * 1024 * 1024, randomBytes(999))]);
  });
  const [copy, target] = [await newFile(), await createEmptyDatabase()];
  await backUp(settingsFor(older), copy);

  expect((await restore(settingsFor(target), copy)).leftOut).toEqual(["strangers"]);
  expect(await migrate(target)).toEqual([]);
  const content =
    "SELECT n, md5(bytes) FROM file_chunks UNION ALL SELECT nextval('sign_in_failures_id_seq'), '' ORDER BY 1, 2";
  expect(await rowsOf(target, content)).toEqual(await rowsOf(older, content));
});

describe("a backup", () => {
  it("is private, and replaces no file unasked", async () => {
    expect((await stat(file)).mode & 0o777).toBe(0o600);
    await expect(backUp(settingsFor(api.databaseUrl), file)).rejects.toThrow("exists already");
  });

  it("leaves no file when it is refused or stopped", async () => {
    const [folder, newer] = [await folderForTest(), await createTestDatabase()];
    const attempt = (settings, signal?) => backUp(settings, join(folder, "backup"), { signal });
    await expect(attempt(settingsFor(api.databaseUrl, "another-secret-for-these-tests"))).rejects.toThrow(
      "not this database's",
    );
    await expect(attempt(settingsFor(api.databaseUrl), AbortSignal.abort())).rejects.toThrow("aborted");
    await rowsOf(newer, "INSERT INTO obligo_migrations VALUES ('9999_later', '')");
    await expect(attempt(settingsFor(newer))).rejects.toThrow("The database is newer");
    expect(await readdir(folder)).toEqual([]);
  });
});

describe("a restore changes nothing, and says why, given", () => {
  let target: string;
  beforeAll(async () => void (target = await createEmptyDatabase()));

  const withBytes = (change: (bytes: Buffer) => Buffer) => async (to: string) =>
    writeFile(to, change(await readFile(file)));
  /** With checksums that fit. */
  const withEntry = (sought: string, from: string | RegExp, put: string) => (to: string) => {
    async function* entries(): AsyncGenerator<Entry> {
      for await (const { name, bytes } of readArchive(file))
        yield { name, bytes: name === sought ? Buffer.from(bytes.toString().replace(from, put)) : bytes };
    }
    return writeArchive(entries(), createWriteStream(to));
  };

  it.each([
    ["no file", () => undefined, /Cannot read .*ENOENT/],
    [
      "another kind of file",
      withBytes(() => Buffer.from("SELECT 1;")),
      /not a whole backup.*cannot be unpacked/,
    ],
    ["a file that lacks its end", withBytes((bytes) => bytes.subarray(0, -1)), /cut short/],
    ["half of a file", withBytes((bytes) => bytes.subarray(0, bytes.length / 2)), /cut short/],
    ["a changed byte", withBytes((bytes) => bytes.fill(~bytes[3000], 3000, 3001)), /not a whole backup/],
    [
      "an edited row",
      withBytes((bytes) =>
        gzipSync(
          Buffer.from(gunzipSync(bytes).toString("latin1").replace("needs-review", "needs-reviex"), "latin1"),
        ),
      ),
      /does not match its checksums/,
    ],
    [
      "a newer format",
      withEntry("manifest.json", "backup/1", "backup/2"),
      /backup is newer.*obligo-backup\/2/,
    ],
    [
      "a newer migration",
      withEntry("manifest.json", "0001_gate", "9999_later"),
      /backup is newer.*9999_later/,
    ],
    ["a row that PostgreSQL refuses", withEntry("tables/keys/000001", /\t/, ""), /keys|column|invalid/],
    ["rows that break a foreign key", withEntry("tables/cases/000001", /.*\n/, ""), /violates foreign key/],
  ])("%s", async (_, make, why) => {
    const bad = await newFile();
    await make(bad);
    await expect(restore(settingsFor(target), bad)).rejects.toThrow(why);
    expect(await withConnection(target, listTables)).toEqual([]);
  });

  it("another secret", async () => {
    await expect(restore(settingsFor(target, "another-secret-for-these-tests"), file)).rejects.toThrow(
      "OBLIGO_SECRET is not the backup's",
    );
    const OBLIGO_DATA_DIR = await folderForTest();
    await writeFile(join(OBLIGO_DATA_DIR, "secret"), "another");
    await expect(restore(readSettings({ OBLIGO_DATA_DIR }), file)).rejects.toThrow(
      "secret is not the backup's",
    );
    expect(await readdir(OBLIGO_DATA_DIR)).toEqual(["secret"]);
  });

  it("a database that is not empty", async () => {
    await expect(restore(settingsFor(api.databaseUrl), file)).rejects.toThrow("is not empty");
  });
});
