import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { auditStoredLog } from "@/test/audit-stored-log";
import { readSettings } from "@/lib/server/runtime/environment";
import { clusterFiles, readPostmaster } from "@/lib/server/runtime/postgres/cluster-files";
import { withDatabase } from "@/lib/server/runtime/with-database";
import { newAccount, refund } from "@/test/account";
import { startApi, useApi } from "@/test/api";
import { apiClient } from "@/test/api-client";
import { folderForTest } from "@/test/folder-for-test";
import { runObligo } from "@/test/run-program";
import { OWNER } from "@/test/sign-in";

const api = useApi();

it("moves a database into an empty folder with its secret, and backs that up running or stopped", async () => {
  const shop = await newAccount(api);
  const pending = await shop.propose(refund(240));
  const cwd = await folderForTest();
  const dataDir = join(cwd, "data");
  const inFolder = { cwd, env: { OBLIGO_DATA_DIR: dataDir } };
  const source = { cwd, env: { DATABASE_URL: api.databaseUrl, OBLIGO_SECRET: api.runtime.secret } };

  expect(await runObligo(["backup", "first.tar.gz"], source)).toMatchObject({ code: 0, stderr: "" });
  expect(await runObligo(["restore", "first.tar.gz"], inFolder)).toEqual({
    code: 0,
    stdout: expect.stringContaining(`${shop.id}: 1 to check`),
    stderr: "",
  });
  expect(await runObligo(["backup", "stopped.tar.gz"], inFolder)).toMatchObject({ code: 0, stderr: "" });
  expect(await readPostmaster(clusterFiles(dataDir))).toBeUndefined();

  await withDatabase(readSettings(inFolder.env), async (databaseUrl) => {
    const secret = (await readFile(join(dataDir, "secret"), "utf8")).trim();
    const restored = await startApi({ databaseUrl, secret, owner: false, sweeper: false });
    try {
      const admin = apiClient(restored.url, await restored.signIn(OWNER), shop.id);
      expect((await shop.approve(pending, admin)).body.status).toBe("authorized");
      expect(await auditStoredLog(restored.runtime, shop.id)).toMatchObject({
        found: 0,
        size: expect.toSatisfy((size) => size > 0),
      });

      expect(await runObligo(["backup", "running.tar.gz"], inFolder)).toMatchObject({ code: 0, stderr: "" });
      const doctor = await runObligo(["doctor", "--json"], {
        env: { ...inFolder.env, OBLIGO_URL: restored.url },
      });
      expect([doctor.code, JSON.parse(doctor.stdout).ok]).toEqual([0, true]);
    } finally {
      await restored.stop();
    }
  });
});

it("ends with 1 when the doctor finds a failure", async () => {
  const env = { DATABASE_URL: api.databaseUrl, OBLIGO_SECRET: api.runtime.secret, OBLIGO_URL: api.url };
  expect(await runObligo(["doctor"], { env })).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^failure +durability +fsync is off.*\n +Set fsync = on/m),
  });
});
