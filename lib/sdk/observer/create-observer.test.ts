import { expect, it, onTestFinished, vi } from "vitest";
import { startApi, useApi } from "@/test/api";
import { gate, observedAccount, until } from "@/test/running-observer";
import { createObserver } from "../index";

const api = useApi();
const ORDER = { version: "7", facts: { total: 500 }, complete: true };

it("reaches work on a later page behind 200 that are stuck, within its concurrency", async () => {
  const { run, propose, reaches, proxy } = await observedAccount(api);
  const oldest = await propose("sourced", "oldest");
  await Promise.all(Array.from({ length: 205 }, (_, n) => propose("sourced", `stuck-${n}`)));
  let [running, most] = [0, 0];
  run({
    concurrency: 3,
    async readSource(ref) {
      most = Math.max(most, ++running);
      await new Promise(setImmediate);
      running--;
      return ref === "orders/oldest" ? ORDER : "not-mine";
    },
  });
  await reaches(oldest, "authorized");
  expect(proxy.count(/page=/)).toBeGreaterThan(0);
  expect(most).toBe(3);
});

it("judges checks while every read hangs", async () => {
  const { run, propose, reaches } = await observedAccount(api);
  const readSource = vi.fn(() => new Promise(() => {}));
  run({
    concurrency: 1,
    timeoutMs: Infinity,
    readSource,
    judgeCheck: () => ({ status: "pass", reason: "Fine." }),
  });
  await propose("sourced");
  await until(() => readSource.mock.calls.length > 0);
  await reaches(await propose("screened"), "authorized");
});

it("takes new work at once, without trying stuck work again before its time", async () => {
  const { run, propose, reaches } = await observedAccount(api);
  const readSource = vi.fn((ref) => (ref === "orders/stuck" ? "not-mine" : ORDER));
  run({ readSource, retryMs: 3_600_000, maxRetryMs: 3_600_000 });
  await propose("sourced", "stuck");
  for (const order of ["1", "2", "3"]) await reaches(await propose("sourced", order), "authorized");
  expect(readSource.mock.calls.filter(([ref]) => ref === "orders/stuck")).toHaveLength(1);
});

it("carries on after a restart of the server, and says that it was away", async () => {
  const first = await startApi();
  onTestFinished(first.stop);
  const { run, propose, reaches, errors, proxy } = await observedAccount(first);
  run({ readSource: () => ORDER });
  await reaches(await propose("sourced"), "authorized");

  await first.stop();
  await until(() => errors.length > 1);
  const second = startApi({ databaseUrl: first.databaseUrl, port: Number(new URL(first.url).port) });
  // A test API listens before it can answer, and a request that came in between would hang.
  proxy.on(/work/, ({ pass }) => second.then(pass));
  onTestFinished((await second).stop);
  await reaches(await propose("sourced", "2"), "authorized");
  expect(errors[0]).toMatchObject({ work: { kind: "list" }, error: { transient: true } });
});

it("stops on its signal, aborts the calls under way and publishes nothing for them", async () => {
  const { run, propose, proxy, errors } = await observedAccount(api);
  const reading = gate();
  const observer = run({ readSource: (_, { signal }) => (reading.open(signal), new Promise(() => {})) });
  await propose("sourced");
  const signal = await reading.opened;
  await observer.stop();
  expect([signal.aborted, proxy.count(/^PUT/), errors]).toEqual([true, 0, []]);
});

it("rejects for an agent's key, and when its own is revoked", async () => {
  const { run, agent, account, key, propose, reaches } = await observedAccount(api);
  await expect(run({ client: agent }).ended).rejects.toMatchObject({ code: "forbidden" });

  const ended = run({ readSource: () => ORDER }).ended.catch((error) => error);
  await reaches(await propose("sourced"), "authorized");
  await account.admin.call("DELETE /keys/{id}", { params: { id: key.id } });
  await propose("sourced", "2");
  expect(await ended).toMatchObject({ code: "unauthenticated" });
});

it("prints a fault that onError itself fails on, and carries on", async () => {
  const { run, propose, reaches } = await observedAccount(api);
  const printed = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  const readSource = vi.fn(() => ORDER).mockRejectedValueOnce(new Error("down"));
  run({ readSource, onError: () => Promise.reject(new Error("no log")) });
  await reaches(await propose("sourced"), "authorized");
  expect(printed.mock.calls.join("\n")).toMatch(/orders\/1: down\n.*no log/);
});

it.each([{ concurrency: 0 }, { retryMs: 0 }, { timeoutMs: NaN }, { lagMs: -1 }, { rereadMs: "5s" }])(
  "refuses %j",
  (options) => expect(() => createObserver(options)).toThrow(`${Object.keys(options)[0]} must be a number`),
);
