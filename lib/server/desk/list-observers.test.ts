import { expect, it } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";

const api = useApi();

const observers = async (shop) =>
  Object.fromEntries((await shop.admin.call("GET /observers")).items.map((each) => [each.name, each]));
const onDesk = async (shop) =>
  (await shop.admin.call("GET /desk", { query: { kind: "silent-observer" } })).items;
const lastHeard = (shop, name, minutes) =>
  api.runtime.pool.query(
    `INSERT INTO observer_contacts VALUES ($1, $2, now() - $3 * interval '1 minute')
     ON CONFLICT (account_id, name) DO UPDATE SET seen_at = excluded.seen_at`,
    [shop.id, name, minutes],
  );

it("lists a verifier that has no key, and puts it on the desk once a check waits on it", async () => {
  const shop = await newAccount(
    api,
    `operations: {refund.create: {checks: [{id: screen, verifier: fraud}]}}`,
  );
  expect(await observers(shop)).toMatchObject({
    fraud: { has_key: false, silent: true, last_contact: null },
  });
  expect(await onDesk(shop)).toEqual([]);

  await shop.propose(refund(5));
  expect(await onDesk(shop)).toMatchObject([
    { id: "fraud", subject: "observer:fraud", detail: "Has no key, with 1 check waiting" },
  ]);
  await shop.admin.call("POST /desk/subjects/{id}/notes", {
    params: { id: "observer:fraud" },
    body: { text: "Asked." },
  });
  const fraud = await shop.key("fraud", "observer");
  expect(await onDesk(shop)).toMatchObject([{ detail: "Never connected, with 1 check waiting", notes: 1 }]);

  await fraud.call("GET /work");
  await expect.poll(() => onDesk(shop)).toEqual([]);
  await lastHeard(shop, "fraud", 4);
  expect((await observers(shop)).fraud).toMatchObject({ silent: false, waiting: { checks: 1 } });
  await lastHeard(shop, "fraud", 6);
  expect(await onDesk(shop)).toMatchObject([{ detail: "Silent, with 1 check waiting" }]);
});

it("gives a source to its last publisher, and shares the rest only while all are silent", async () => {
  const shop = await newAccount(
    api,
    `{default: allow, operations: {refund.create: {evidence: {refs: {order: '"orders/" + payload.order'}}}}}`,
  );
  const orders = await shop.key("orders", "observer");
  await shop.key("billing-feed", "observer");
  await orders.call("PUT /sources", {
    body: { ref: "orders/A", version: "1", coverage: { status: "partial" } },
  });
  for (const order of ["A", "A", "never-published"]) await shop.propose(refund(5, order));
  await shop.start(await shop.propose({ operation: "mail.send" }));

  await lastHeard(shop, "orders", 1);
  expect(await observers(shop)).toMatchObject({
    "billing-feed": { silent: true, waiting: { sources: 0, shared: 0, since: null } },
    orders: { silent: false, waiting: { sources: 1, shared: 0 } },
  });
  expect(await onDesk(shop)).toEqual([]);

  await lastHeard(shop, "orders", 10);
  expect((await onDesk(shop)).map(({ detail }) => detail)).toEqual([
    "Silent, with 1 source and 2 shared tasks waiting",
    "Never connected, with 2 shared tasks waiting",
  ]);
  const first = await shop.admin.call("GET /observers", { query: { limit: 1 } });
  const second = await shop.admin.call("GET /observers", { query: { cursor: first.next_cursor } });
  expect([first.items, second.items]).toMatchObject([[{ name: "billing-feed" }], [{ name: "orders" }]]);
});

it("counts the contradictions that rest on an observer's word", async () => {
  const shop = await newAccount(api, { default: "allow" });
  await shop.key("orders", "observer");
  const action = await shop.propose(refund(5));
  await shop.start(action);
  await shop.report(action, "succeeded");
  await shop.observe(refund(5), { effect: "absent", action_id: action.id });
  await shop.observe(refund(5, "B"));
  const reportedLate = await shop.propose(refund(5, "C"));
  await shop.start(reportedLate);
  await shop.observe(refund(5, "C"));
  await shop.report(reportedLate, "failed");
  expect(await observers(shop)).toMatchObject({
    "billing-feed": { contradicted: 2 },
    orders: { contradicted: 0 },
  });
});
