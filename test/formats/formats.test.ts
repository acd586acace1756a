import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { ROUTES } from "@/lib/contracts/routes";
import { checkBackup, readPieces, type Backup } from "@/lib/server/backup/read-backup";
import { restore } from "@/lib/server/backup/restore";
import { auditStoredLog } from "@/lib/server/log/audit-stored-log";
import { readSettings } from "@/lib/server/runtime/environment";
import { startApi, type TestApi } from "@/test/api";
import { apiClient } from "@/test/api-client";
import { createEmptyDatabase } from "@/test/database";
import { OWNER } from "@/test/sign-in";

// Made by scripts/dump-format.mjs. A failure here means that a migration or a reader has broken stored data.
const DUMPS = readdirSync(import.meta.dirname).filter((name) => name.endsWith(".tar.gz"));

describe.each(DUMPS)("the dump %s", (name) => {
  let backup: Backup;
  let api: TestApi;
  beforeAll(async () => {
    backup = await checkBackup(join(import.meta.dirname, name));
    const [databaseUrl, { secret, file }] = [await createEmptyDatabase(), backup];
    await restore(readSettings({ DATABASE_URL: databaseUrl, OBLIGO_SECRET: secret }), file);
    api = await startApi({ databaseUrl, secret, sweeper: false, owner: false });
    return api.stop;
  });

  it("has all of its rows in every table", async () => {
    const dumped = Object.fromEntries(backup.manifest.tables.map((table) => [table.name, 0]));
    for await (const { table, rows } of readPieces(backup))
      dumped[table.name] += rows.toString().split("\n").length - 1;
    const restored = {};
    for (const table of Object.keys(dumped))
      restored[table] = (await api.runtime.pool.query(`SELECT FROM ${table}`)).rowCount;

    expect(dumped.cases).toBeGreaterThan(40);
    // The restore's halt is one event, which waits to be sealed.
    expect(restored).toEqual({
      ...dumped,
      account_events: dumped.account_events + 1,
      log_queue: dumped.log_queue + 1,
    });
  });

  it("opens every case with its history, whatever has expired since", async () => {
    const owner = apiClient(api.url, await api.signIn(OWNER), "sample");
    const cases = await api.runtime.prisma.case.findMany({ select: { id: true, kind: true } });
    expect(new Set(cases.map(({ kind }) => kind))).toEqual(new Set(["action", "report", "statement"]));
    await Promise.all(
      cases.map(async ({ id, kind }) => {
        for (const route of [`GET /${kind}s/{id}`, `GET /${kind}s/{id}/events`])
          ROUTES[route].reply.parse(await owner.call(route, { params: { id } }));
      }),
    );
  });

  it("has a log that verifies", async () => {
    expect(await auditStoredLog(api.runtime, "sample")).toMatchObject({
      found: 0,
      size: expect.toSatisfy((size) => size > 0),
    });
  });
});
