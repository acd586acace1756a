// Two built servers on one database. Changes go through the first, and starts through the second or both.
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { keyOf } from "@/lib/domain/json/digest";
import { newAccount, refund } from "@/test/account";
import { apiClient } from "@/test/api-client";
import { inOrderBehindFence } from "@/test/barrier";
import { createTestDatabase } from "@/test/database";
import { startServerProcess } from "@/test/server-process";
import { ACCOUNT_FENCE, payloadFence } from "./fences";

let databaseUrl, servers;
beforeAll(async () => {
  databaseUrl = await createTestDatabase();
  const env = { DATABASE_URL: databaseUrl, OBLIGO_SECRET: "one-secret-for-both-processes" };
  servers = await Promise.all([startServerProcess({ env }), startServerProcess({ env })]);
});
afterAll(() => Promise.all(servers.map((server) => server.stop())));

const ORDER = "orders/A-1";
const ON_ORDER = { "refund.create": { evidence: { refs: { order: '"orders/" + payload.order' } } } };

async function shopWith(config) {
  const shop = await newAccount(servers[0], config);
  const agents = servers.map(({ url }) => apiClient(url, shop.agent.headers));
  return { ...shop, startOn: (n, action) => shop.start(action, `attempt-${n}`, agents[n % 2]) };
}

async function approvedAction() {
  const shop = await shopWith({ operations: ON_ORDER });
  await shop.publish(ORDER, "7");
  const action = await shop.propose(refund(240));
  await shop.approve(action);
  return { shop, action };
}

const CHANGES = {
  "a source change": {
    make: (shop) => shop.publish(ORDER, "8"),
    fence: () => `source:${keyOf(ORDER)}`,
    history: ["source.changed", "start.refused"],
  },
  "a revocation": {
    make: (shop, action) => shop.revoke(action),
    fence: (action) => payloadFence(action.proposed_action.payload_digest),
    history: ["action.revoked", "start.refused"],
  },
  "a halt": { make: (shop) => shop.halt(true), fence: () => ACCOUNT_FENCE, history: ["start.refused"] },
  "a config change": {
    make: (shop) =>
      shop.configure({ operations: ON_ORDER, rules: [{ id: "two", effect: "review", approvals: 2 }] }),
    fence: () => ACCOUNT_FENCE,
    history: ["action.reassessed", "start.refused"],
  },
};

/** The events after the approval, less their consequences. */
const historyOf = async (shop, action) =>
  (await shop.events(action)).slice(2).flatMap(({ type, caused_by }) => (caused_by === null ? type : []));

describe.each(Object.entries(CHANGES))("a start against %s", (_, { make, fence, history }) => {
  const barrier = (shop, action) => ({ databaseUrl, account: shop.id, fence: fence(action) });

  it("that is acknowledged first fails, though it had read the old state", async () => {
    const { shop, action } = await approvedAction();
    const [, start] = await inOrderBehindFence(
      barrier(shop, action),
      () => make(shop, action),
      () => shop.startOn(1, action),
    );
    expect([start.status, await historyOf(shop, action)]).toEqual([409, history]);
  });

  it("that comes second stands, and its history ends there", async () => {
    const { shop, action } = await approvedAction();
    const [start] = await inOrderBehindFence(
      barrier(shop, action),
      () => shop.startOn(1, action),
      () => make(shop, action),
    );
    expect([start.status, await historyOf(shop, action)]).toEqual([200, ["action.started"]]);
  });

  it("with nothing holding either has one of those two histories", async () => {
    for (let round = 0; round < 5; round++) {
      const { shop, action } = await approvedAction();
      const [start] = await Promise.all([shop.startOn(1, action), make(shop, action)]);
      expect(await historyOf(shop, action)).toEqual(start.status === 200 ? ["action.started"] : history);
    }
  });
});

describe("50 starts at once", () => {
  async function race(shop, proposal) {
    const actions = await Promise.all(Array.from({ length: 50 }, (_, n) => shop.propose(proposal(n))));
    expect(new Set(actions.map(({ status }) => status))).toEqual(new Set(["authorized"]));

    // Both processes load before either saves.
    let starts;
    const begin = () =>
      (starts = Promise.all(actions.slice(1).map((action, n) => shop.startOn(n + 1, action))));
    const barrier = { databaseUrl, account: shop.id, fence: ACCOUNT_FENCE };
    const [first] = await inOrderBehindFence(barrier, () => shop.startOn(0, actions[0]), begin);
    const outcomes = [first, ...(await starts)].map(({ status, body }) => body.code ?? status);
    return [200, "obligations-unmet"].map(
      (wanted) => outcomes.filter((outcome) => outcome === wanted).length,
    );
  }

  it("take the last of an allowance, and no more", async () => {
    const shop = await shopWith({
      default: "allow",
      allowances: [{ id: "a", amount: "payload.amount", limit: 100, per: "1h" }],
    });
    await shop.start(await shop.propose(refund(99.7)));
    expect(await race(shop, (n) => refund(0.1, `R-${n}`))).toEqual([3, 47]);
  });

  it("take the last uses of a grant, and no more", async () => {
    const shop = await shopWith({});
    const body = {
      actor: "support-bot",
      operation: "refund.create",
      target: "*",
      expires_in: "1h",
      max_uses: 3,
    };
    await shop.admin.call("POST /grants", { body });
    expect(await race(shop, (n) => refund(1, `R-${n}`))).toEqual([3, 47]);
    const { items } = await shop.admin.call("GET /grants", { query: { state: "ended" } });
    expect(items).toMatchObject([{ state: "used-up", uses: 3 }]);
  });

  it("of twins start one", async () => {
    const shop = await shopWith({ default: "allow", operations: { "refund.create": { twins: {} } } });
    expect(await race(shop, () => refund(80))).toEqual([1, 49]);
  });
});

it("voids the approval when a source goes 7, 8, 7 before any process can save the case", async () => {
  const { shop, action } = await approvedAction();
  const observed_at = "2100-01-01T00:00:00Z";
  const [, back, start] = await inOrderBehindFence(
    { databaseUrl, account: shop.id, fence: `source:${keyOf(ORDER)}` },
    () => shop.publish(ORDER, "8", { observed_at: action.created_at }),
    () => shop.publish(ORDER, "7", { observed_at }),
    () => shop.startOn(1, action),
  );

  expect(back.status).toBe(200);
  expect(start.body.code).toBe("obligations-unmet");
  expect(await shop.read(action)).toMatchObject({
    input_refs: [{ version: "7", current: true }],
    approval: { decisions: [{ void: true, void_cause: "source-changed" }] },
  });
});
