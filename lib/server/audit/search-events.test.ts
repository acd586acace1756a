import { beforeAll, expect, it } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";
import { erasing } from "@/test/erasing";
import { searchEvents } from "./search-events";

const api = useApi({ sweeper: false });
const CARD = "4242424242424242";
let shop, first, second;

const seal = () => shop.admin.call("GET /log/checkpoint");
const search = async (query = {}) => (await shop.admin.call("GET /audit/events", { query })).items;
const typesOf = async (query) => (await search(query)).map(({ type }) => type);

beforeAll(async () => {
  shop = await newAccount(api);
  const reviewer = await shop.person(["reviewer", "operator"], ["finance"], "The reviewer");
  await shop.publish("orders/A-1", "7");
  first = await shop.propose(refund(240), { input_refs: [{ ref: "orders/A-1" }] });
  await shop.publish("orders/A-1", "8");
  await shop.read(first);
  second = await shop.propose({ ...refund(5, "B"), payload: { card: CARD } });
  await shop.reject(second, `Not to ${CARD}.`, reviewer);
  await shop.observe(refund(5, "B"), { action_id: second.id });
  await seal();
});

it("words the account's own events, with people's names and sources' refs", async () => {
  const words = (await search()).map(({ happening }) => happening.words);
  expect(words).toEqual(
    expect.arrayContaining([
      expect.stringMatching(
        / set the roles of The reviewer to reviewer and operator, in the group finance\.$/,
      ),
      expect.stringMatching(/ created the observer key billing-feed\.$/),
      "billing-feed published orders/A-1.",
      expect.stringMatching(/^The incident \w+ was opened: unauthorized effect\.$/),
    ]),
  );
});

it("gives a case's event as its history does, but without words that could quote a secret", async () => {
  const [changed] = await search({ type: "source.changed" });
  expect(changed.case).toEqual({ id: first.id, kind: "action", title: first.summary });
  expect(changed.happening).toEqual({ of: "action", event: (await shop.events(first))[1] });
  expect(JSON.stringify(await search())).not.toContain(CARD);
});

it("filters by time, kind, type, who and case", async () => {
  expect(await typesOf({ by: "The reviewer" })).toEqual(["action.rejected"]);
  expect(await typesOf({ kind: "publication" })).toEqual(["publication", "publication"]);
  expect(await typesOf({ case: second.id })).toEqual(expect.arrayContaining(["action.proposed", "incident"]));
  expect(await typesOf({ case: second.id, kind: "case-event" })).not.toContain("incident");
  expect(await typesOf({ type: "action.proposed", by: "billing-feed" })).toEqual([]);
  const between = await search({
    type: "action.proposed",
    since: first.created_at,
    until: second.created_at,
  });
  expect(between.map((each) => each.case.id)).toEqual([first.id]);
  expect(await shop.admin.call("GET /audit/choices")).toMatchObject({
    types: [...new Set(await typesOf({}))].sort(),
    names: expect.arrayContaining(["The reviewer", "support-bot"]),
  });
});

it("finds a target's events through its cases, be they few or many, until they are erased", async () => {
  const { target } = second.proposed_action;
  expect(await search({ target })).toEqual(await search({ case: second.id }));
  expect(await typesOf({ target, case: first.id })).toEqual([]);

  const other = await newAccount(api, "default: deny");
  const onTarget = async () => {
    await other.admin.call("GET /log/checkpoint");
    const { items } = await other.admin.call("GET /audit/events", { query: { target } });
    return [...new Set(items.map((each) => each.case.id))];
  };
  const [own] = [await other.propose(refund(5, "B")), await other.propose(refund(5))];
  await api.runtime.pool.query(
    `INSERT INTO cases SELECT copy.* FROM cases c, generate_series(1, 200) n,
       jsonb_populate_record(c, jsonb_build_object('id', 'act_' || n, 'request_id', n::text)) copy WHERE c.id = $1`,
    [own.id],
  );
  expect(await onTarget()).toEqual([own.id]);
  await erasing(api, other).erase("case", own.id);
  expect(await onTarget()).toEqual([]);
});

it.each([
  [{}, 3, 100],
  [{ kind: "case-event" }, 2, 3],
  [{ kind: "case-event", by: "support-bot" }, 1, 1],
])("pages through %j once, with %i to a page and %i looked at", async (filter, limit, scanned) => {
  const indexes = [];
  let cursor;
  do {
    const { value } = await searchEvents(
      api.runtime,
      { account: shop.id },
      { ...filter, limit, cursor },
      scanned,
    );
    indexes.push(...value.items.map(({ index }) => index));
    cursor = value.next_cursor;
  } while (cursor);
  expect(indexes.length).toBeGreaterThan(1);
  expect(indexes).toEqual((await search(filter)).map(({ index }) => index));
});

it("says what is waiting, and seals none of it", async () => {
  const { size } = await seal();
  await shop.halt(true);
  await shop.admin.call("GET /audit/status");
  expect(await shop.admin.call("GET /audit/status")).toMatchObject({ size, waiting: 1 });
});

it("does not tell an altered or deleted event as if it had happened", async () => {
  await api.runtime.pool.query(`BEGIN; SET LOCAL session_replication_role = replica;
    UPDATE case_events SET type = 'action.approved' WHERE case_id = '${second.id}' AND seq = 2;
    DELETE FROM case_events WHERE case_id = '${second.id}' AND seq = 1; COMMIT`);
  expect((await search({ case: second.id })).slice(-2).map(({ happening }) => happening)).toEqual([
    { of: "damage", words: expect.stringContaining("altered") },
    { of: "damage", words: expect.stringContaining("deleted") },
  ]);
});
