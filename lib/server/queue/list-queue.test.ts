import { expect, it } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";

const api = useApi();

const CONFIG = `
  operations:
    urgent: {expires_in: 1h}
    thin: {evidence: {min_refs: 1}}
  rules:
    - {id: large, operation: "refund.*", when: payload.amount > 1000, effect: review, approvals: 2, group: finance}
    - {id: own, operation: own, effect: review, separate_duties: true}
`;

const view = async (person, view) =>
  (await person.call("GET /queue", { query: { view } })).items.map(({ operation }) => operation);

it("holds as ready only what this person's approval would move, soonest expiry first", async () => {
  const shop = await newAccount(api, CONFIG);
  const [finance, auditor] = [await shop.person(["reviewer"], ["finance"]), await shop.person(["auditor"])];
  const large = await shop.propose(refund(2000));
  await shop.propose({ operation: "thin" });
  await shop.propose({ operation: "own" }, {}, await shop.key("assistant", "agent", finance.id));
  await shop.propose({ operation: "urgent" });

  expect(await view(finance, "ready")).toEqual(["urgent", "refund.create"]);
  expect(await view(shop.admin, "ready")).toEqual(["urgent", "own"]);
  expect(await view(shop.admin, "blocked")).toEqual(["refund.create", "thin"]);
  expect(await view(auditor, "ready")).toEqual([]);

  await shop.approve(large, finance);
  expect(await view(finance, "ready")).toEqual(["urgent"]);
  expect(await finance.call("GET /queue/counts")).toMatchObject({
    ready: { count: 1 },
    blocked: { count: 3 },
  });
});

it("lists what was decided last first, and offers the reasons given", async () => {
  const shop = await newAccount(api);
  const [a, b] = [await shop.propose({ operation: "a" }), await shop.propose({ operation: "b" })];
  await shop.reject(b, "Already refunded");
  await shop.approve(a);
  expect(await view(shop.admin, "decided")).toEqual(["a", "b"]);
  expect(await shop.admin.call("GET /queue/choices")).toEqual({
    operations: ["a", "b"],
    actors: ["support-bot"],
    rejection_reasons: ["Already refunded"],
  });
});

it("stops counting at 1,000", async () => {
  const shop = await newAccount(api);
  const { id } = await shop.propose(refund(1));
  await api.runtime.pool.query(
    `INSERT INTO cases SELECT copy.* FROM cases c, generate_series(1, 1000) n,
       jsonb_populate_record(c, jsonb_build_object('id', c.id || n, 'request_id', n)) copy WHERE c.id = $1`,
    [id],
  );
  expect((await shop.admin.call("GET /queue/counts")).ready).toEqual({ count: 1000, more: true });
});
