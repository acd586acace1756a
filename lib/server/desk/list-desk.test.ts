import { expect, it } from "vitest";
import { newAccount, refund, type TestAccount } from "@/test/account";
import { useApi } from "@/test/api";

const api = useApi();
const CONFIG = `rules: [{id: all, effect: allow}, {id: large, when: payload.amount > 100, effect: review}]`;

async function lose(shop: TestAccount, order: string) {
  const action = await shop.propose(refund(5, order));
  await shop.start(action);
  await shop.report(action, "unknown");
  return action;
}

async function bypass(shop: TestAccount, more = {}) {
  await shop.observe(refund(9, "Z-9"), more);
  return (await shop.admin.call("GET /incidents")).items.at(-1);
}

const age = ({ id }, minutes) =>
  api.runtime.pool.query("UPDATE cases SET status_at = now() - $2 * interval '1 minute' WHERE id = $1", [
    id,
    minutes,
  ]);
const ids = async (shop, query = {}, by = shop.admin) =>
  (await by.call("GET /desk", { query })).items.map(({ id }) => id);
const assign = (shop, { id }, person_id, by = shop.admin) =>
  by.send("PUT /desk/subjects/{id}/assignee", { params: { id }, body: { person_id } });
const note = (shop, { id }, text, by = shop.admin) =>
  by.send("POST /desk/subjects/{id}/notes", { params: { id }, body: { text } });

it("lists each kind oldest first, page by page, and counts them", async () => {
  const shop = await newAccount(api, CONFIG);
  const [older, newer] = [await lose(shop, "A"), await lose(shop, "B")];
  const [stalled, recent, allowed] = await Promise.all(
    [200, 300, 1].map((amount) => shop.propose(refund(amount))),
  );
  await Promise.all([shop.approve(stalled), shop.approve(recent)]);
  const incident = await bypass(shop);
  await Promise.all([age(older, 20), age(stalled, 6), age(recent, 4), age(allowed, 60)]);

  const first = await shop.admin.call("GET /desk", { query: { limit: 3 } });
  expect(first.items.map(({ id, kind }) => [id, kind])).toEqual([
    [older.id, "unresolved"],
    [stalled.id, "unstarted"],
    [newer.id, "unresolved"],
  ]);
  expect(first.items[0].detail).toBe("support-bot · The agent does not know the outcome");
  expect(
    await shop.admin.call("GET /desk", { query: { limit: 3, cursor: first.next_cursor } }),
  ).toMatchObject({
    items: [
      {
        id: incident.id,
        action_id: null,
        incident_kind: "unauthorized-effect",
        title: "refund.create on order:Z-9",
        detail: incident.detail,
      },
    ],
    next_cursor: null,
  });
  expect(await ids(shop, { kind: "unstarted" })).toEqual([stalled.id]);
  expect(await shop.admin.call("GET /desk/counts")).toMatchObject({
    all: { count: 4, more: false },
    kinds: {
      unresolved: { count: 2 },
      incident: { count: 1 },
      unstarted: { count: 1 },
      "silent-observer": { count: 0 },
    },
  });
  expect(await ids(await newAccount(api))).toEqual([]);

  await shop.start(stalled);
  await shop.admin.call("POST /incidents/{id}/close", { params: incident, body: { note: "Staff." } });
  await shop.resolve(older, "failed");
  expect(await ids(shop)).toEqual([newer.id]);
});

it("filters by assignee, and frees the work of someone who is no longer an operator", async () => {
  const shop = await newAccount(api, CONFIG);
  const [operator, reviewer] = [await shop.person(["operator"]), await shop.person(["reviewer"])];
  await shop.observer.call("GET /work");
  const [taken, free] = [await lose(shop, "A"), await lose(shop, "B")];
  expect((await assign(shop, taken, operator.id)).body.assignee).toEqual({
    kind: "person",
    id: operator.id,
    name: "operator",
  });
  expect((await assign(shop, free, reviewer.id)).body.detail).toBe(
    "person_id: is not an operator of this account",
  );

  expect(await ids(shop, { assignee: "me" }, operator)).toEqual([taken.id]);
  expect(await ids(shop, { assignee: "me" })).toEqual([]);
  expect(await ids(shop, { assignee: operator.id }, reviewer)).toEqual([taken.id]);
  expect(await ids(shop, { assignee: "nobody" })).toEqual([free.id]);
  const first = await reviewer.call("GET /desk/operators", { query: { limit: 1 } });
  expect(await reviewer.call("GET /desk/operators", { query: { cursor: first.next_cursor } })).toEqual({
    items: [{ kind: "person", id: operator.id, name: "operator" }],
    next_cursor: null,
  });

  await shop.admin.call("PATCH /people/{id}", { params: operator, body: { roles: ["auditor"] } });
  expect(await ids(shop, { assignee: "nobody" })).toEqual([taken.id, free.id]);
});

it("keeps one thread of notes for an action and its incidents, exactly as written and for good", async () => {
  const shop = await newAccount(api, CONFIG);
  const action = await lose(shop, "A");
  const incident = await bypass(shop, { action_id: action.id });
  expect((await note(shop, action, "First")).status).toBe(201);
  await note(shop, incident, "Second \u0000 <b>");
  expect((await note(shop, action, " ")).body.detail).toBe("text: must not be blank");

  const shared = { action_id: action.id, notes: 2, last_note: { text: "Second \u0000 <b>" } };
  expect((await shop.admin.call("GET /desk")).items).toMatchObject([shared, shared]);
  const page = (query) => shop.admin.call("GET /desk/subjects/{id}/notes", { params: action, query });
  const { next_cursor: cursor } = await page({ limit: 1 });
  expect(await page({ cursor })).toMatchObject({ items: [{ text: "First" }], next_cursor: null });
  for (const change of ["UPDATE desk_notes SET body = ''", "DELETE FROM desk_notes"])
    await expect(api.runtime.pool.query(change)).rejects.toThrow("notes are append-only");
});

it("lets operators write, any person read, and nobody reach another account's records", async () => {
  const [shop, other] = [await newAccount(api, CONFIG), await newAccount(api, CONFIG)];
  const action = await lose(shop, "A");
  await shop.key("ledger", "observer");
  const bystander = await shop.person(["reviewer", "admin", "manager", "auditor"]);
  const statuses = async (subject, by) => {
    const params = { id: subject.id };
    const replies = [
      await by.send("GET /desk/subjects/{id}/notes", { params }),
      await by.send("GET /desk/subjects/{id}/assignee", { params }),
      await note(shop, subject, "Hello", by),
      await assign(shop, subject, null, by),
    ];
    return replies.map(({ status }) => status);
  };
  expect(await statuses(action, await shop.person(["operator"]))).toEqual([200, 200, 201, 200]);
  expect(await statuses(action, bystander)).toEqual([200, 200, 403, 403]);
  expect(await statuses(action, shop.agent)).toEqual([403, 403, 403, 403]);
  for (const subject of [action, await bypass(shop), { id: "observer:ledger" }, { id: "\u0000" }])
    expect(await statuses(subject, other.admin)).toEqual([404, 404, 404, 404]);

  for (const name of ["GET /desk", "GET /desk/counts", "GET /desk/operators", "GET /observers"] as const) {
    const replies = [
      await bystander.send(name),
      await shop.agent.send(name),
      await bystander.send(name, { account: other.id }),
    ];
    expect(
      replies.map(({ status }) => status),
      name,
    ).toEqual([200, 403, 404]);
  }
  expect((await shop.admin.refused("GET /desk", { query: { cursor: "x" } })).code).toBe("invalid-request");
});

it("moves the pulse with each change to the desk that changes no action", async () => {
  const shop = await newAccount(api);
  const operator = await shop.person(["operator"]);
  const incident = await bypass(shop);
  const token = async () => (await shop.admin.call("GET /pulse")).token;
  await expect
    .poll(async () => await api.runtime.prisma.fence.count({ where: { accountId: shop.id, fanOut: true } }))
    .toBe(0);
  for (const change of [
    () => note(shop, incident, "Looking."),
    () => assign(shop, incident, operator.id),
    () => assign(shop, incident, null),
    () => shop.admin.call("POST /incidents/{id}/close", { params: incident, body: { note: "Staff." } }),
  ]) {
    const before = await token();
    expect(await token()).toBe(before);
    await change();
    expect(await token()).not.toBe(before);
  }
});
