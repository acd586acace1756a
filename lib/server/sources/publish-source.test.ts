import { expect, it } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";
import { sweepCases } from "../runtime/sweep-cases";

const api = useApi({ sweeper: false });
const ORDER = "orders/A-1";
const ON_ORDER = {
  evidence: { refs: { order: '"orders/" + payload.order' } },
  checks: [{ id: "total", expr: "payload.amount <= facts.order.total" }],
};
const total = (amount) => ({ facts: { total: amount } });

it("blocks every action that rests on the source without touching one, and the sweeper then tells the lists", async () => {
  const shop = await newAccount(api, { default: "allow", operations: { "refund.create": ON_ORDER } });
  await shop.publish(ORDER, "7", total(500));
  await shop.publish("orders/B-2", "7", total(500));
  const actions = await Promise.all(Array.from({ length: 150 }, (_, n) => shop.propose(refund(n))));
  await shop.propose(refund(1, "B-2"));

  await shop.publish(ORDER, "8");
  expect(await api.runtime.prisma.case.count({ where: { accountId: shop.id, version: { gt: 1 } } })).toBe(0);
  const starts = await Promise.all(actions.slice(0, 30).map((action) => shop.start(action)));
  expect(new Set(starts.map(({ body }) => body.code))).toEqual(new Set(["obligations-unmet"]));

  while (await sweepCases(api.runtime));
  const count = async (query) =>
    (await shop.admin.call("GET /actions", { query: { ...query, limit: 200 } })).items.length;
  expect([await count({ status: "authorized" }), await count({ waiting_on: "agent", ref: ORDER })]).toEqual([
    1, 150,
  ]);
});

it("shows the facts as cited and as they are, and the graph as each event left it", async () => {
  const shop = await newAccount(api, { operations: { "refund.create": ON_ORDER } });
  await shop.publish(ORDER, "7", total(310));
  const action = await shop.propose(refund(240), { input_refs: [{ ref: "tickets/1" }] });
  await shop.approve(action);
  await shop.publish(ORDER, "8", total(190));

  expect((await shop.admin.call("GET /actions/{id}/facts", { params: action })).items).toMatchObject([
    { ref: ORDER, cited: { version: "7", ...total(310) }, latest: { version: "8", ...total(190) } },
  ]);
  const graph = (seq) =>
    shop.admin.send("GET /actions/{id}/events/{seq}/graph", { params: { id: action.id, seq } });
  const sourceAt = async (seq) =>
    (await graph(seq)).body.obligations.find(({ id }) => id === `source:${ORDER}`);
  expect((await graph(2)).body.status).toBe("authorized");
  expect([await sourceAt(2), await sourceAt(4)]).toMatchObject([
    { status: "pass", evidence_version: "7" },
    { status: "fail", evidence_version: "8", invalidated: { cause: "source-changed" } },
  ]);
  await shop.revise(await shop.read(action), refund(190).payload);
  expect((await shop.admin.call("GET /actions/{id}/facts", { params: action })).items).toMatchObject([
    { cited: { version: "8", ...total(190) }, latest: null },
  ]);
  for (const absent of [0, 99, "x"]) expect((await graph(absent)).status).toBe(404);
});

it("reads a source that a new config or a revision first brings in", async () => {
  const shop = await newAccount(api, { default: "allow" });
  await shop.publish(ORDER, "7", total(100));
  await shop.publish("orders/B-2", "3", total(900));
  const action = await shop.propose(refund(240));
  await shop.configure({ default: "allow", operations: { "refund.create": ON_ORDER } });

  const held = await shop.read(action);
  expect(held).toMatchObject({ status: "needs-review", input_refs: [{ ref: ORDER, version: "7" }] });
  expect((await shop.revise(held, refund(240, "B-2").payload)).body.status).toBe("authorized");
  await shop.publish(ORDER, "8");
  expect((await shop.read(action)).status).toBe("authorized");
  await shop.publish("orders/B-2", "4");
  expect((await shop.start(await shop.read(action))).body.code).toBe("obligations-unmet");

  const first = await shop.admin.call("GET /actions/{id}/revisions/{revision}", {
    params: { id: action.id, revision: "2" },
  });
  expect(first.input_refs).toEqual([{ ref: "orders/B-2", version: "3", excerpt: null }]);
});

it("keeps a version's facts exactly, tells none from empty, and keeps accounts apart", async () => {
  const [shop, other] = [await newAccount(api), await newAccount(api)];
  const facts = { "": "\u0000", nested: [{ a: null }] };
  expect((await shop.publish(ORDER, "1")).body.facts).toBeNull();
  expect((await shop.publish(ORDER, "1", { facts })).body.facts).toEqual(facts);
  expect((await shop.publish(ORDER, undefined, { coverage: { status: "unavailable" } })).body).toMatchObject({
    version: "1",
    facts,
  });
  expect((await shop.publish(ORDER, "1", { facts: {} })).status).toBe(409);
  expect((await other.publish(ORDER, "1", { facts: {} })).body.facts).toEqual({});
});

it("refuses one ref cited at two versions", async () => {
  const shop = await newAccount(api);
  const input_refs = ["7", undefined, "8"].map((version) => ({ ref: ORDER, version }));
  const problem = await shop.agent.refused("POST /actions", {
    body: { request_id: "r", proposed_action: refund(1), input_refs },
  });
  expect(problem.errors).toMatchObject([{ path: "input_refs[2].version" }]);
});
