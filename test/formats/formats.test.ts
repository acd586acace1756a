import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { ROUTES } from "@/lib/contracts/routes";
import { checkBackup, readPieces, type Backup } from "@/lib/server/backup/read-backup";
import { restore } from "@/lib/server/backup/restore";
import { auditStoredLog } from "@/test/audit-stored-log";
import { readSettings } from "@/lib/server/runtime/environment";
import { startApi, type TestApi } from "@/test/api";
import { apiClient } from "@/test/api-client";
import { createEmptyDatabase } from "@/test/database";
import { OWNER } from "@/test/sign-in";
import { PASSING_TABLES } from "./passing-tables";

// Made by scripts/dump-format.mjs. A failure here means that a migration or a reader has broken stored data.
const DUMPS = readdirSync(import.meta.dirname)
  .filter((name) => name.endsWith(".tar.gz"))
  .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));

/** These read nothing that is stored, are not for people, or must be told what to read. */
const NOT_A_LIST = /^GET \/(study|explorer|openapi|work$|provenance|log\/proofs)|\{/;
const LISTS = Object.keys(ROUTES).filter(
  (name) => name.startsWith("GET") && !NOT_A_LIST.test(name) && !ROUTES[name].download,
);

async function countRows(backup: Backup) {
  const counts = Object.fromEntries(backup.manifest.tables.map((table) => [table.name, 0]));
  for await (const { table, rows } of readPieces(backup))
    counts[table.name] += rows.toString().split("\n").length - 1;
  return counts;
}

it("the newest dump has rows in every lasting table", async () => {
  const counts = await countRows(await checkBackup(join(import.meta.dirname, DUMPS.at(-1))));
  const empty = Object.keys(counts).filter((table) => counts[table] === 0);
  expect(empty.filter((table) => !PASSING_TABLES.includes(table))).toEqual([]);
});

describe.each(DUMPS)("the dump %s", (name) => {
  let backup: Backup;
  let api: TestApi;
  let accounts: string[];
  beforeAll(async () => {
    backup = await checkBackup(join(import.meta.dirname, name));
    const [databaseUrl, { secret, file }] = [await createEmptyDatabase(), backup];
    await restore(readSettings({ DATABASE_URL: databaseUrl, OBLIGO_SECRET: secret }), file);
    api = await startApi({ databaseUrl, secret, sweeper: false, owner: false });
    accounts = (await api.runtime.prisma.account.findMany()).map(({ id }) => id);
    return api.stop;
  });

  it("has all of its rows in every table", async () => {
    const dumped = await countRows(backup);
    const restored = {};
    for (const table of Object.keys(dumped))
      restored[table] = (await api.runtime.pool.query(`SELECT FROM ${table}`)).rowCount;

    expect(dumped.cases).toBeGreaterThan(40);
    // The restore's halt is one event in each account, which waits to be sealed.
    expect(restored).toEqual({
      ...dumped,
      account_events: dumped.account_events + accounts.length,
      log_queue: dumped.log_queue + accounts.length,
    });
  });

  it("opens every case with its history, whatever has expired since", async () => {
    const headers = await api.signIn(OWNER);
    const cases = await api.runtime.prisma.case.findMany();
    expect(new Set(cases.map(({ kind }) => kind))).toEqual(new Set(["action", "report", "statement"]));
    await Promise.all(
      cases.map(async ({ id, kind, accountId, erasedAt }) => {
        const owner = apiClient(api.url, headers, accountId);
        const [itself, history] = [`GET /${kind}s/{id}`, `GET /${kind}s/{id}/events`];
        if (erasedAt) expect((await owner.send(itself, { params: { id } })).status).toBe(410);
        for (const route of erasedAt ? [history] : [itself, history])
          ROUTES[route].reply.parse(await owner.call(route, { params: { id } }));
      }),
    );
  });

  it("opens every list and setting, and a trace of each cohort", async () => {
    const headers = await api.signIn(OWNER);
    for (const account of accounts) {
      const owner = apiClient(api.url, headers, account);
      const open = async (route, params?) => ROUTES[route].reply.parse(await owner.call(route, { params }));
      for (const route of LISTS) await open(route);
      for (const { id } of (await open("GET /cohorts")).items)
        await open("GET /cohorts/{id}/traces/{number}", { id, number: "1" });
      for (const { id } of (await open("GET /people")).items) await open("GET /people/{id}/passkeys", { id });
    }
  });

  it("has logs that verify", async () => {
    for (const account of accounts) {
      expect(await auditStoredLog(api.runtime, account)).toMatchObject({
        found: 0,
        size: expect.toSatisfy((size) => size > 0),
      });
    }
  });
});
