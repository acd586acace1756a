import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { newAccount, refund } from "@/test/account";
import { startApi, useApi } from "@/test/api";
import { apiClient } from "@/test/api-client";

const api = useApi({ sweeper: false });
let other;
beforeAll(async () => void (other = await startApi({ databaseUrl: api.databaseUrl, sweeper: false })));
afterAll(() => other.stop());

/** Begins a wait on the other process, and returns once that is asleep. */
async function waitElsewhere(shop, { id }) {
  const { wakeups } = other.runtime;
  const watch = wakeups.watch.bind(wakeups);
  let sleeps = 0;
  vi.spyOn(wakeups, "watch").mockImplementationOnce((caseId) => {
    const real = watch(caseId);
    return { ...real, changeFrom: (...all) => (sleeps++, real.changeFrom(...all)) };
  });
  const agent = apiClient(other.url, shop.agent.headers);
  const reply = agent.send("GET /actions/{id}", { params: { id }, query: { wait: "60s" } });
  await vi.waitUntil(() => sleeps > 0, 20_000);
  return { reply };
}

describe("a wait on another process ends", () => {
  it.each([
    ["an approval", "authorized", (shop, action) => shop.approve(action)],
    ["a rejection", "rejected", (shop, action) => shop.reject(action)],
    ["a config that allows it", "authorized", (shop) => shop.configure({ default: "allow" })],
  ])(
    "with %s",
    async (_, status, act) => {
      const shop = await newAccount(api);
      const action = await shop.propose(refund(240));
      const { reply } = await waitElsewhere(shop, action);
      await act(shop, action);
      expect((await reply).body.status).toBe(status);
    },
    30_000,
  );

  it("when a halt is lifted", async () => {
    const shop = await newAccount(api, { default: "allow" });
    await shop.halt(true);
    const { reply } = await waitElsewhere(shop, await shop.propose(refund(1)));
    await shop.halt(false);
    expect((await reply).body.next.step).toBe("start");
  }, 30_000);

  it("when its key is revoked", async () => {
    const shop = await newAccount(api);
    const { reply } = await waitElsewhere(shop, await shop.propose(refund(1)));
    await shop.admin.call("DELETE /keys/{id}", { params: shop.agent });
    expect((await reply).status).toBe(401);
  }, 30_000);

  it("even if the notification is lost", async () => {
    const shop = await newAccount(api);
    const action = await shop.propose(refund(240));
    const { reply } = await waitElsewhere(shop, action);
    vi.spyOn(api.runtime.wakeups, "caseChanged").mockImplementationOnce(() => undefined);
    await shop.approve(action);
    expect((await reply).body.status).toBe("authorized");
  }, 30_000);
});

it("ends a wait at the action's expiry, with no sweeper running", async () => {
  const shop = await newAccount(api, { operations: { "refund.create": { expires_in: "300ms" } } });
  const params = await shop.propose(refund(1));
  const action = await shop.agent.call("GET /actions/{id}", { params, query: { wait: "60s" } });
  expect(action.status).toBe("expired");
}, 30_000);

it("changes nothing when a wait runs out", async () => {
  const shop = await newAccount(api);
  const params = await shop.propose(refund(1));
  expect(await shop.agent.call("GET /actions/{id}", { params, query: { wait: "50ms" } })).toEqual(params);
});

it("serves others while more agents wait than there are connections", async () => {
  const shop = await newAccount(api);
  const action = await shop.propose(refund(1));
  const wait = () => shop.agent.call("GET /actions/{id}", { params: action, query: { wait: "60s" } });
  const watching = vi.spyOn(api.runtime.wakeups, "watch");
  const waits = Array.from({ length: 60 }, wait);
  await vi.waitUntil(() => watching.mock.calls.length === 60, 20_000);
  await shop.approve(action);
  expect(new Set((await Promise.all(waits)).map(({ status }) => status))).toEqual(new Set(["authorized"]));
}, 30_000);
