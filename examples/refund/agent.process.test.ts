import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { newAccount, type Server } from "@/test/account";
import { useApi } from "@/test/api";
import { startFlakyProxy } from "@/test/flaky-proxy";
import { folderForTest } from "@/test/folder-for-test";
import { keyEnv, runNode } from "@/test/run-program";
import { preparedServerForTest, serverForTest } from "@/test/server-for-test";

const api = useApi();
const WAIT = /^GET .*wait=/;
const START = /\/start$/;
const PATIENTLY = { timeout: 120_000 };

async function setUp(server: Server = api) {
  const account = await newAccount(server, await readFile(join(import.meta.dirname, "obligo.yaml"), "utf8"));
  const proxy = await startFlakyProxy(server.url);
  onTestFinished(proxy.stop);
  const ledger = join(await folderForTest(), "refunds.jsonl");
  await writeFile(ledger, "");
  const args = [join(import.meta.dirname, "agent.mjs"), "--ledger", ledger, "--request-id", "refund-1"];

  return {
    account,
    proxy,
    runAgent: (...flags: string[]) => runNode([...args, ...flags], { env: keyEnv(proxy, account.agent) }),
    async waitingAction() {
      await vi.waitUntil(() => proxy.count(WAIT) > 0, PATIENTLY);
      return (await account.admin.call("GET /actions")).items[0];
    },
    async refunds() {
      const lines = (await readFile(ledger, "utf8")).split("\n").filter(Boolean);
      return lines.map((line) => JSON.parse(line));
    },
  };
}

describe("the example agent", () => {
  it("waits through a stop and a crash of the server, and refunds once it is approved", async () => {
    let server = await preparedServerForTest();
    const { account, proxy, runAgent, waitingAction, refunds } = await setUp(server);
    const agent = runAgent();
    const action = await waitingAction();

    for (const signal of ["SIGTERM", "SIGKILL"] as const) {
      await server.kill(signal);
      const tries = proxy.count(WAIT);
      await vi.waitUntil(() => proxy.count(WAIT) > tries, PATIENTLY);
      server = await serverForTest({ env: server.env });
    }
    expect(await refunds()).toEqual([]);
    await account.approve(action);

    expect(await agent).toMatchObject({ code: 0, stdout: expect.stringContaining("Refunded 240 USD") });
    expect(await refunds()).toEqual([{ id: action.id, order: "A-1042", amount: 240, currency: "USD" }]);
    expect((await account.read(action)).status).toBe("completed");
  });

  it("refunds once when several processes start one request id together, and not again later", async () => {
    const { proxy, runAgent, refunds } = await setUp();
    const processes = 4;
    const held = [];
    proxy.on(
      START,
      ({ pass }) => held.push(pass) === processes && held.map((release) => release()),
      processes,
    );

    const runs = await Promise.all(Array.from({ length: processes }, () => runAgent("--amount", "40")));

    expect(runs.map(({ code }) => code).sort()).toEqual([0, 1, 1, 1]);
    expect((await runAgent("--amount", "40")).stdout).toMatch(/already-started: .* it completed/);
    expect(await refunds()).toHaveLength(1);
  });

  it("refunds nothing when it is rejected, and says why", async () => {
    const { account, runAgent, waitingAction, refunds } = await setUp();
    const agent = runAgent();
    const action = await waitingAction();
    await account.reject(action, "It was refunded last week.");

    const { code, stdout } = await agent;

    expect(code).toBe(1);
    expect(stdout).toContain(`/review?action=${action.id}`);
    expect(stdout).toMatch(/rejected: .*It was refunded last week/);
    expect(await refunds()).toEqual([]);
  });
});
