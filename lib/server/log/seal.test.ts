import { cp } from "node:fs/promises";
import { basename, join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";
import { createEmptyDatabase } from "@/test/database";
import { folderForTest } from "@/test/folder-for-test";
import { withTriggersOff } from "@/test/logged-account";
import { readRuntimeSettings } from "../runtime/environment";
import { createLog } from "../runtime/log";
import { migrate } from "../runtime/migrate";
import { PACKAGE_ROOT } from "../runtime/package-root";
import { openRuntime, type RuntimeOptions } from "../runtime/runtime";
import { withConnection } from "../runtime/with-connection";
import { auditStoredLog } from "@/test/audit-stored-log";
import { listEntries } from "./list-entries";
import { LOG_CHORES } from "./log-chores";
import { readLogStatus } from "./log-status";
import { sealNow } from "./seal-now";

const api = useApi({ sweeper: false });

/** Another process on the same database, which has signed nothing yet. */
async function another(options?: Partial<RuntimeOptions>) {
  const { secret, settings } = api.runtime;
  const defaults = { databaseUrl: api.databaseUrl, publicUrl: "https://moved.example", secret, settings };
  const runtime = await openRuntime({ ...defaults, log: createLog("silent"), ...options });
  onTestFinished(() => runtime.close());
  return runtime;
}

const addNotes = (account: string, count: number) =>
  `INSERT INTO desk_notes (account_id, subject, at, body) SELECT '${account}', 's', now(), '{}' FROM generate_series(1, ${count})`;
const statusOf = async (account: string) => (await readLogStatus(api.runtime, account)).value;
const runChore = (runtime = api.runtime) => LOG_CHORES[0].run(runtime, new AbortController().signal);

async function sealedAccount(runtime = api.runtime) {
  const shop = await newAccount(api);
  await sealNow(runtime, shop.id);
  return shop;
}

it("seals in the background, a batch at a time, and says how far it has come", async () => {
  const { id } = await newAccount(api);
  await api.runtime.pool.query(addNotes(id, 500));
  expect(await statusOf(id)).toMatchObject({ checkpoint: null, size: 0, waiting: 504 });
  expect([await runChore(), await runChore()]).toEqual([true, false]);
  const status = await statusOf(id);
  expect(status).toMatchObject({ size: 504, waiting: 0, waiting_since: null, fault: null });
  await sealNow(api.runtime, id);
  expect(await statusOf(id)).toEqual(status);
});

it("makes one log when processes at different addresses seal at once, while more is written", async () => {
  const shop = await newAccount(api);
  await api.runtime.pool.query(addNotes(shop.id, 900));
  const runtimes = [api.runtime, await another()];
  const sealed = await Promise.all(
    [0, 1, 0, 1].map(async (which) => {
      await shop.propose(refund(1));
      return sealNow(runtimes[which], shop.id);
    }),
  );
  expect(sealed.map(({ value }) => value.size > 904)).toEqual([true, true, true, true]);
  expect(await auditStoredLog(api.runtime, shop.id)).toMatchObject({ size: 908, findings: [] });
});

it("misses no row that commits after a later one has been sealed", async () => {
  const shop = await sealedAccount();
  await withConnection(api.databaseUrl, async (slow) => {
    await slow.query(`BEGIN; ${addNotes(shop.id, 1)}`);
    await shop.propose(refund(1));
    expect((await sealNow(api.runtime, shop.id)).value.size).toBe(5);
    await slow.query("COMMIT");
  });
  expect(await auditStoredLog(api.runtime, shop.id)).toMatchObject({ size: 6, findings: [] });
});

it("keeps nothing of a seal that fails at its last step, and gives up waiting for one that does not end", async () => {
  const shop = await sealedAccount();
  await shop.propose(refund(1));
  const before = await statusOf(shop.id);
  const { pool } = api.runtime;
  await pool.query("CREATE TRIGGER crash BEFORE UPDATE ON logs EXECUTE FUNCTION refuse_change('a crash')");
  await expect(sealNow(api.runtime, shop.id)).rejects.toThrow(/a crash/);
  await pool.query("DROP TRIGGER crash ON logs");
  expect(await statusOf(shop.id)).toEqual(before);

  await withConnection(api.databaseUrl, async (frozen) => {
    await frozen.query("BEGIN; SELECT FROM logs FOR UPDATE");
    expect((await sealNow(api.runtime, shop.id, 0)).refusal.code).toBe("unavailable");
  });
  expect(await auditStoredLog(api.runtime, shop.id)).toMatchObject({ size: 5, findings: [] });
});

it("gives a checkpoint that is already there while another holds the lock, unless that is not its own", async () => {
  const shop = await sealedAccount();
  const { checkpoint } = await statusOf(shop.id);
  const stranger = await another({ secret: "another-secret-altogether" });
  await withConnection(api.databaseUrl, async (busy) => {
    await busy.query("BEGIN; SELECT FROM logs FOR UPDATE");
    expect((await sealNow(api.runtime, shop.id, 0)).value.note).toBe(checkpoint);
    expect((await sealNow(stranger, shop.id, 0)).refusal.code).toBe("unavailable");
  });
});

it("logs that a row was there, if it is deleted before its seal", async () => {
  const shop = await sealedAccount();
  const { id } = await shop.propose(refund(1));
  await withTriggersOff(api, `DELETE FROM case_events WHERE case_id = '${id}'`);
  const { findings } = await auditStoredLog(api.runtime, shop.id);
  expect(findings).toEqual([`Entry 4, event 1 of case ${id}, is gone from the database.`]);
});

it.each([
  ["UPDATE log_entries SET hashes = sha256('') || hashes", /stored hashes do not match/],
  ["DELETE FROM log_entries", /stored hashes do not match/],
  [
    "UPDATE logs SET checkpoint = replace(checkpoint, E'\\n4\\n', E'\\n2\\n')",
    /not signed by this server's key/,
  ],
  ["UPDATE logs SET checkpoint = NULL, origin = 'obligo/another/0'", /not signed by this server's key/],
  ["UPDATE logs SET checkpoint = NULL", /entries beyond its last checkpoint/],
])("signs nothing more after %s", async (sql, fault) => {
  const shop = await sealedAccount();
  await withTriggersOff(api, `${sql} WHERE account_id = '${shop.id}'`);
  const { checkpoint } = await statusOf(shop.id);
  await shop.propose(refund(1));
  expect((await sealNow(await another(), shop.id)).refusal.detail).toMatch(fault);
  expect(await statusOf(shop.id)).toMatchObject({
    checkpoint,
    waiting: 1,
    fault: expect.stringMatching(fault),
  });
});

it("does not go on from an older checkpoint of its own that has been put back", async () => {
  const runtime = await another();
  const logged = vi.spyOn(runtime.log, "error");
  const shop = await sealedAccount(runtime);
  const { checkpoint } = await statusOf(shop.id);
  await shop.propose(refund(1));
  await sealNow(runtime, shop.id);
  const own = `account_id = '${shop.id}'`;
  await withTriggersOff(
    api,
    `DELETE FROM log_entries WHERE index >= 4 AND ${own}; UPDATE logs SET checkpoint = '${checkpoint}' WHERE ${own}`,
  );
  for (let tries = 0; tries < 2; tries++)
    expect((await sealNow(runtime, shop.id)).refusal.detail).toMatch(/no longer begins with/);
  expect(logged).toHaveBeenCalledOnce();
});

it("stops when the secret changes, and goes on with the same tree once it is told the old key", async () => {
  const shop = await sealedAccount();
  const before = await statusOf(shop.id);
  const secret = "another-secret-only-for-this-test";
  expect((await sealNow(await another({ secret }), shop.id)).refusal.detail).toMatch(
    /OBLIGO_PREVIOUS_LOG_KEY/,
  );

  const told = await another({
    secret,
    settings: readRuntimeSettings({ OBLIGO_PREVIOUS_LOG_KEY: before.key }),
  });
  await runChore(told);
  const after = (await readLogStatus(told, shop.id)).value;
  expect(after.key).not.toBe(before.key);
  expect(after.checkpoint).not.toBe(before.checkpoint);
  expect(after.checkpoint.split("\n\n")[0]).toBe(before.checkpoint.split("\n\n")[0]);
  expect((await auditStoredLog(await another({ secret }), shop.id)).findings).toEqual([]);
});

it("takes in the history from before there was a log, in its order", async () => {
  const [databaseUrl, earlier] = [await createEmptyDatabase(), await folderForTest()];
  const filter = (path: string) => !/^\d{4}_/.test(basename(path)) || basename(path) < "0009";
  await cp(join(PACKAGE_ROOT, "prisma/migrations"), earlier, { recursive: true, filter });
  await migrate(databaseUrl, earlier);
  await withTriggersOff(
    { databaseUrl },
    `INSERT INTO accounts (id, name) VALUES ('old', 'Old');
     INSERT INTO account_events VALUES ('old', 1, 'a', '2030-01-02', '{}', 1, '{}'), ('old', 2, 'b', '2030-01-01', '{}', 1, '{}');
     INSERT INTO observations VALUES ('obs_1', 'old', 'feed', 'e', '2030-01-03', '{}');
     INSERT INTO incidents VALUES ('inc_1', 'old', 'contradiction', NULL, NULL, 'k', '{}', '2030-01-04', '2030-01-06', '{}');
     INSERT INTO desk_notes VALUES (1, 'old', 'inc_1', '2030-01-05', '{}')`,
  );
  await migrate(databaseUrl);

  const runtime = await another({ databaseUrl });
  expect((await auditStoredLog(runtime, "old")).findings).toEqual([]);
  const { items } = (await listEntries(runtime, "old", { from: 0, limit: 10 })).value;
  expect(items.map(({ kind, seq, contents }) => [kind, seq, ...Object.keys(contents)].join(" "))).toEqual([
    "account-event 1",
    "account-event 2",
    "observation 0 body",
    "incident 0 body",
    "desk-note 0 body",
    "incident-closing 0 body",
  ]);
});
