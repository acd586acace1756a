import { expect, it } from "vitest";
import { LIMITS } from "@/lib/contracts/limits";
import { apiClient } from "@/test/api-client";
import { folderForTest } from "@/test/folder-for-test";
import { runObligo } from "@/test/run-program";
import { healthOf, postgresPid, preparedServerForTest, serverForTest } from "@/test/server-for-test";
import type { ServerProcess } from "@/test/server-process";
import { OWNER, signInOverHttp } from "@/test/sign-in";

const RENEWED = { ...OWNER, password: "chosen-after-a-reset" };

async function expectWayIn({ url }: ServerProcess, printed: string) {
  const [link, token = ""] = String(/http\S+/.exec(printed)).split("#");
  expect(link).toBe(`${url}/password`);
  await apiClient(url).call("POST /password-links/redeem", { body: { token, password: RENEWED.password } });
  await signInOverHttp(url, RENEWED);
  await expect(signInOverHttp(url, OWNER)).rejects.toThrow("401");
}

it("lets a locked-out owner in while the server runs", async () => {
  const server = await preparedServerForTest();
  for (let tries = 0; tries < LIMITS.failuresPerEmail; tries++)
    await expect(signInOverHttp(server.url, RENEWED)).rejects.toThrow("401");
  await expect(signInOverHttp(server.url, OWNER)).rejects.toThrow("429");

  const unknown = await runObligo(["reset-password", "nobody@example.com"], server);
  expect(unknown).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining(OWNER.email) });

  const { code, stdout } = await runObligo(["reset-password"], server);
  expect([code, await healthOf(server)]).toEqual([0, 200]);
  await signInOverHttp(server.url, OWNER);
  await expectWayIn(server, stdout);
});

it("works while the server is stopped, and leaves nothing running", async () => {
  const server = await preparedServerForTest();
  await server.kill("SIGTERM");

  const { code, stdout } = await runObligo(
    ["reset-password", OWNER.email.toUpperCase(), "--remove-passkeys"],
    server,
  );
  expect(stdout).toContain("Removed 0 passkeys.");
  expect([code, await postgresPid(server)]).toEqual([0, undefined]);

  const restarted = await serverForTest({ env: server.env });
  await expectWayIn(restarted, stdout);
  await restarted.stop();
});

it("says so when it is pointed at a folder without a database", async () => {
  const run = await runObligo(["reset-password"], { env: { OBLIGO_DATA_DIR: await folderForTest() } });
  expect(run).toMatchObject({ code: 1, stderr: expect.stringContaining("There is no database in") });
});
