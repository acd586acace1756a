import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { newAccount } from "@/test/account";
import { useApi } from "@/test/api";
import { erasing } from "@/test/erasing";
import { startFlakyProxy } from "@/test/flaky-proxy";
import { folderForTest } from "@/test/folder-for-test";
import { keyEnv, runProgram } from "@/test/run-program";

const api = useApi();
const cwd = import.meta.dirname;
const ended = (code: number, stdout: RegExp) => ({ code, stdout: expect.stringMatching(stdout), stderr: "" });

async function setUp() {
  const account = await newAccount(api, await readFile(join(cwd, "../refund/obligo.yaml"), "utf8"));
  const proxy = await startFlakyProxy(api.url);
  onTestFinished(proxy.stop);
  const ledger = join(await folderForTest(), "refunds.jsonl");
  await writeFile(ledger, "");
  const env = { ...keyEnv(proxy, account.agent), no_proxy: "127.0.0.1" };
  // -S leaves out installed packages.
  const python = (args: string[], more = {}) =>
    runProgram("python3", ["-BS", ...args], { cwd, env: { ...env, ...more } });
  const action = async () => (await account.admin.call("GET /actions")).items[0];

  return {
    account,
    proxy,
    python,
    action,
    refund: (amount: string, more = {}, file = ledger) =>
      python(["refund.py", "r-1", amount, "--ledger", file], more),
    waitingAction: () => vi.waitUntil(() => proxy.count(/wait=/) > 0, { timeout: 120_000 }).then(action),
    amounts: async () =>
      (await readFile(ledger, "utf8")).split("\n").flatMap((line) => (line ? JSON.parse(line).amount : [])),
  };
}

it.each([240, 150])("refunds %d as approved, and not again when it is run twice", async (amount) => {
  const { account, refund, waitingAction, action, amounts } = await setUp();
  const running = refund("240");
  const waiting = await waitingAction();
  await account.revise(waiting, { ...waiting.proposed_action.payload, amount }, account.admin);
  expect(await amounts()).toEqual([]);
  await account.approve(await action());

  expect(await running).toEqual(ended(0, /^succeeded/));
  expect(await refund("240")).toEqual(ended(1, /^already-started.*completed/));
  expect(await amounts()).toEqual([amount]);
});

it("refunds nothing when it is rejected, and says why", async () => {
  const { account, refund, waitingAction, amounts } = await setUp();
  const running = refund("240");
  await account.reject(await waitingAction(), "Refunded last week.");
  expect(await running).toEqual(ended(1, /^rejected.*Refunded last week/));
  expect(await amounts()).toEqual([]);
});

it("refunds once when every step's first reply is lost", async () => {
  const { proxy, refund, action, amounts } = await setUp();
  for (const step of [/actions$/, /start$/, /outcome$/]) proxy.on(step, ({ loseReply }) => loseReply());
  expect(await refund("40")).toEqual(ended(0, /^succeeded: It ran.\n/));
  expect([await amounts(), (await action()).status]).toEqual([[40], "completed"]);
});

it("refunds once when two processes start together", async () => {
  const { proxy, refund, amounts } = await setUp();
  const held = [];
  proxy.on(/start$/, ({ pass }) => held.push(pass) === 2 && held.map((release) => release()), 2);
  const runs = await Promise.all([refund("40"), refund("40")]);
  expect(runs.map(({ stdout }) => stdout.split(":")[0]).sort()).toEqual(["already-started", "succeeded"]);
  expect(await amounts()).toEqual([40]);
});

it("reports failed only when that is certain", async () => {
  const { refund, python, action } = await setUp();
  expect(await refund("40", {}, cwd)).toEqual(ended(1, /^failed/));
  expect((await action()).status).toBe("failed");

  const call = `"r-2", "refund.create", {"order": "A", "amount": 1, "currency": "USD"}, lambda *_: 1 / 0`;
  const thrown = await python(["-c", `from obligo_gate import guard; print(guard(${call}))`]);
  expect(thrown).toEqual(ended(0, /'unknown'.*Do not try it again/));
  expect((await action()).status).toBe("unresolved");
});

it("does not take an erased refund for one that was never made", async () => {
  const { account, refund, action, amounts } = await setUp();
  await refund("40");
  await erasing(api, account).erase("case", (await action()).id);
  expect(await refund("40")).toEqual(ended(1, /^erased.*Do not try it again/));
  expect(await amounts()).toEqual([40]);
});

it("waits as long as Retry-After asks, or gives up at once if that is too long", async () => {
  const { proxy, refund } = await setUp();
  proxy.on(/actions$/, ({ answer }) => answer(429, { "retry-after": "3600" }));
  expect((await refund("40")).stderr).toMatch(/^Nothing was run.*429/);

  const asked: number[] = [];
  proxy.on(/actions$/, ({ answer }) => asked.push(Date.now()) && answer(429, { "retry-after": "1" }));
  proxy.on(/actions$/, ({ pass }) => asked.push(Date.now()) && pass());
  expect(await refund("40")).toEqual(ended(0, /^succeeded/));
  expect(asked[1] - asked[0]).toBeGreaterThanOrEqual(1000);
});

it("says what it did and did not do when Obligo is down or refuses", async () => {
  const { proxy, refund, amounts } = await setUp();
  const once = { OBLIGO_RETRY_SECONDS: "0" };
  proxy.on(/actions$/, ({ answer }) => answer(503));
  expect((await refund("40", once)).stderr).toMatch(/^Nothing was run. Obligo did not answer/);
  proxy.on(/actions$/, ({ answer }) => answer(302, { location: "/elsewhere" }));
  expect((await refund("40")).stderr).toMatch(/^Nothing was run.*302/);
  const noScheme = { OBLIGO_URL: new URL(proxy.url).host };
  expect((await refund("40", noScheme)).stderr).toMatch(/^Nothing was run. OBLIGO_URL must be an http/);
  expect(await amounts()).toEqual([]);

  proxy.on(/outcome$/, ({ answer }) => answer(503));
  expect(await refund("40", once)).toEqual(ended(0, /^succeeded.*not recorded/));
  expect((await refund("41")).stderr).toMatch(/^Nothing was run.*request.id/i);
});
