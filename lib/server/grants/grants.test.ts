import { expect, it, vi } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";

const api = useApi();
const SCOPE = { actor: "support-bot", operation: "refund.create", target: "order:A-*", expires_in: "1h" };
const grant = (by, more = {}) => by.send("POST /grants", { body: { ...SCOPE, ...more } });
const listed = async (shop, status) =>
  (await shop.admin.call("GET /actions", { query: { status } })).items.length;

it("releases as many waiting actions as its preview said, and holds them again when it is revoked", async () => {
  const shop = await newAccount(api);
  for (const proposal of [refund(1), refund(2), refund(3, "B-1"), refund(900)]) await shop.propose(proposal);
  await shop.propose(refund(1), {}, await shop.key("other-bot"));
  await shop.revoke(await shop.propose(refund(4)));

  const body = { ...SCOPE, when: "payload.amount < 100" };
  expect(await shop.admin.call("POST /grants/preview", { body })).toMatchObject({
    released: 2,
    still_held: 1,
    warnings: ["No grant covers an action if it was revoked."],
  });
  const astray = await shop.admin.call("POST /grants/preview", {
    body: { ...SCOPE, when: "payload.price < 1" },
  });
  expect(astray.warnings).toEqual(["The condition fails on a waiting action: No such key: price"]);

  const params = await shop.admin.call("POST /grants", { body });
  await vi.waitFor(async () => expect(await listed(shop, "authorized")).toBe(2), 20_000);
  expect((await shop.admin.call("DELETE /grants/{id}", { params })).state).toBe("revoked");
  await vi.waitFor(async () => expect(await listed(shop, "authorized")).toBe(0), 20_000);
});

it("returns an equal, live, unused grant rather than doubling it", async () => {
  const shop = await newAccount(api);
  const [first, again] = [await grant(shop.admin), await grant(shop.admin, { expires_in: "60m" })];
  expect([first.status, again.status, again.body.id]).toEqual([201, 200, first.body.id]);
  await shop.start(await shop.propose(refund(1)));
  expect([(await grant(shop.admin)).status, (await grant(shop.admin, { max_uses: 1 })).status]).toEqual([
    201, 201,
  ]);

  const page = await shop.admin.call("GET /grants", { query: { limit: 2 } });
  const rest = await shop.admin.call("GET /grants", { query: { cursor: page.next_cursor } });
  expect(rest.items).toMatchObject([{ id: first.body.id, uses: 1 }]);
});

it.each([
  ["the role", { roles: ["manager"] }],
  ["the group", { groups: [] }],
])("is lost for good with %s", async (_, loss) => {
  const shop = await newAccount(api, { rules: [{ id: "r", effect: "review", group: "finance" }] });
  const giver = await shop.person(["reviewer"], ["finance"]);
  await grant(giver);
  const action = await shop.propose(refund(1));
  expect(action.status).toBe("authorized");
  for (const body of [loss, { roles: ["reviewer"], groups: ["finance"] }])
    await shop.admin.call("PATCH /people/{id}", { params: giver, body });

  expect((await shop.start(action)).body.code).toBe("obligations-unmet");
  expect((await shop.events(action)).map(({ data }) => data.cause)).toContain("approver-removed");
});

it.each([
  [{ expires_in: "31d" }, "expires_in"],
  [{ target: "*:A" }, "target"],
  [{ operation: "refund.*" }, "operation"],
  [{ when: "amount < 1" }, "when"],
  [{ max_uses: 0 }, "max_uses"],
])("refuses %j", async (more, path) => {
  expect((await grant((await newAccount(api)).admin, more)).body.errors).toMatchObject([{ path }]);
});

it("is made and revoked only by a reviewer of its account", async () => {
  const [shop, other] = [await newAccount(api), await newAccount(api)];
  const params = (await grant(shop.admin)).body;
  const revoke = async (by) => (await by.send("DELETE /grants/{id}", { params })).status;
  expect([(await grant(shop.agent)).status, (await grant(await shop.person(["admin"]))).status]).toEqual([
    403, 403,
  ]);
  expect([await revoke(shop.agent), await revoke(await other.person(["reviewer"]))]).toEqual([403, 404]);
  expect((await other.propose(refund(1))).status).toBe("needs-review");
});
