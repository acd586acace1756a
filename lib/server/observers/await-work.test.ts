import { expect, it, vi } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";

const api = useApi();
const CONFIG = {
  default: "allow",
  operations: {
    "refund.create": {
      evidence: { refs: { order: '"orders/" + payload.order' } },
      checks: [{ id: "fraud", verifier: "billing-feed" }],
    },
  },
};
const workOf = (by, query = {}) => by.call("GET /work", { query });

it("asks for each thing in turn, until it is given", async () => {
  const shop = await newAccount(api, CONFIG);
  const action = await shop.propose(refund(5));
  const expectWork = (sources, checks, effects) =>
    vi.waitFor(
      async () => expect(await workOf(shop.observer)).toMatchObject({ sources, checks, effects }),
      20_000,
    );

  await expectWork(["orders/A-1"], [], []);
  await shop.publish("orders/A-1", "1");
  await expectWork([], [{ check: "fraud", action: { id: action.id } }], []);
  expect((await workOf(await shop.key("other", "observer"))).checks).toEqual([]);

  const body = {
    binding: action.binding,
    check: "fraud",
    status: "pass",
    reason: "r",
    observed_at: action.created_at,
  };
  await shop.observer.call("POST /actions/{id}/verdicts", { params: action, body });
  await shop.start(action);
  await expectWork([], [], [{ id: action.id }]);
  await shop.observe(refund(5));
  await expectWork([], [], []);
});

it("asks again for a source that has grown too old", async () => {
  const shop = await newAccount(api, { operations: { x: { evidence: { max_age: "1s" } } } });
  await shop.publish("stock", "1");
  const { cursor } = await workOf(shop.observer);
  await shop.propose({ operation: "x" }, { input_refs: [{ ref: "stock" }] });
  expect((await workOf(shop.observer, { cursor, wait: "60s" })).sources).toEqual(["stock"]);
}, 30_000);

it("goes on waiting while there is only old work", async () => {
  const shop = await newAccount(api, CONFIG);
  await shop.propose(refund(5, "old"));
  const { cursor } = await workOf(shop.observer);
  const { wakeups } = api.runtime;
  const watch = wakeups.watchWork(shop.id);
  const sleeping = vi.spyOn(watch, "changeFrom");
  vi.spyOn(wakeups, "watchWork").mockReturnValueOnce(watch);

  const waiting = workOf(shop.observer, { cursor, wait: "60s" });
  await vi.waitUntil(() => sleeping.mock.calls.length > 0, 20_000);
  await shop.propose(refund(5, "new"));
  expect((await waiting).sources).toEqual(["orders/new", "orders/old"]);
}, 30_000);

it("pages through lists of different lengths, naming each ref once", async () => {
  const shop = await newAccount(api, CONFIG);
  await Promise.all([..."aabcde"].map((order) => shop.propose(refund(5, order))));
  for (let n = 0; n < 3; n++) await shop.start(await shop.propose({ operation: "x" }));

  const pages = [];
  for (let page; page !== null; page = pages.at(-1).next_page)
    pages.push(await workOf(shop.observer, { limit: 2, page }));
  expect(pages.map(({ sources, effects }) => [sources.length, effects.length])).toEqual([
    [2, 2],
    [2, 1],
    [1, 0],
  ]);
  expect(new Set(pages.flatMap(({ sources }) => sources)).size).toBe(5);
});
