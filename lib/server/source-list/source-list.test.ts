import { expect, it } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";

const api = useApi();

const CONFIG = `
  default: allow
  operations:
    refund.create: {evidence: {refs: {order: '"orders/" + payload.order'}}}
`;

async function newShop() {
  const shop = await newAccount(api, CONFIG);
  const observer = await shop.key("billing", "observer");
  const publish = (ref, version, more) => observer.call("PUT /sources", { body: { ref, version, ...more } });
  async function readAll(route, { query, params } = {}) {
    const items = [];
    let cursor;
    do {
      const page = await shop.admin.call(route, { params, query: { ...query, limit: 2, cursor } });
      items.push(...page.items);
      cursor = page.next_cursor ?? undefined;
    } while (cursor);
    return items;
  }
  return { ...shop, observer, publish, readAll };
}

const UNAVAILABLE = { coverage: { status: "unavailable" } };

it("keeps unavailable, partial, empty and factless sources apart, and searches their refs", async () => {
  const shop = await newShop();
  await shop.publish("e/100%", "1", { facts: { note: "\u0000" } });
  await shop.publish("d/partial", "1", {
    coverage: { status: "partial", seen: 4, expected: 5 },
    facts: { n: 4 },
  });
  await shop.publish("c/down", undefined, UNAVAILABLE);
  await shop.publish("b/bare", "1");
  await shop.publish("a/empty", "1", { facts: {} });

  const sources = await shop.readAll("GET /sources");
  expect(sources.map(({ ref, version, coverage, facts }) => [ref, version, coverage.status, facts])).toEqual([
    ["a/empty", "1", "complete", "empty"],
    ["b/bare", "1", "complete", "not-given"],
    ["c/down", null, "unavailable", "not-given"],
    ["d/partial", "1", "partial", "given"],
    ["e/100%", "1", "complete", "given"],
  ]);
  const found = async (query) => (await shop.readAll("GET /sources", { query })).map(({ ref }) => ref);
  expect(await found({ q: "PART" })).toEqual(["d/partial"]);
  expect(await found({ q: "%" })).toEqual(["e/100%"]);
  expect(await found({ coverage: "unavailable" })).toEqual(["c/down"]);
  const params = { source: sources[4].id };
  expect((await shop.admin.call("GET /sources/{source}", { params })).facts).toEqual({ note: "\u0000" });
  expect((await shop.admin.call("GET /sources/{source}/changes", { params })).items[0].facts).toEqual({
    note: "\u0000",
  });
});

it("pages through refs that differ only after a long beginning", async () => {
  const shop = await newShop();
  const refs = [1, 2, 3, 4, 5].map((n) => `${"注".repeat(999)}${n}`);
  for (const ref of refs) await shop.publish(ref, "1");
  expect((await shop.readAll("GET /sources")).map(({ ref }) => ref).sort()).toEqual(refs);
});

it("lists each change with the facts before it, and leaves out repeats", async () => {
  const shop = await newShop();
  const { id: source } = await shop.publish("orders/1", "7", { facts: { total: 310 } });
  await shop.publish("orders/1", "7");
  await shop.publish("orders/1", undefined, UNAVAILABLE);
  await shop.publish("orders/1", "8", { facts: { total: 200 } });
  await shop.publish("orders/1", "8");
  const latest = await shop.publish("orders/1", "9");

  expect(await shop.admin.call("GET /sources/{source}", { params: { source } })).toEqual(latest);
  expect(await shop.readAll("GET /sources/{source}/changes", { params: { source } })).toMatchObject([
    { version: "9", facts: null, before: { version: "8", facts: { total: 200 } } },
    { version: "8", facts: { total: 200 }, before: { version: "7", facts: { total: 310 } } },
    { version: "7", coverage: { status: "unavailable" }, before: { version: "7" } },
    { version: "7", coverage: { status: "complete" }, before: null },
  ]);
});

it("finds a change behind more repeats than one page reads", async () => {
  const shop = await newShop();
  const { id: source } = await shop.publish("orders/1", "7");
  await api.runtime.pool.query(
    `WITH repeats AS (
       INSERT INTO publications (account_id, source_id, seq, version, coverage, observed_at, at, by)
       SELECT account_id, source_id, n, version, coverage, observed_at, at, by
       FROM publications, generate_series(2, 5001) n WHERE account_id = $1)
     UPDATE sources SET seq = 5001 WHERE account_id = $1`,
    [shop.id],
  );
  const request = { params: { source } };
  expect((await shop.admin.call("GET /sources/{source}/changes", request)).items).toEqual([]);
  expect(await shop.readAll("GET /sources/{source}/changes", request)).toMatchObject([{ seq: 1 }]);
});

it("shows a ref as wanted until it is published, and then the unstarted cases that rest on it", async () => {
  const shop = await newShop();
  const [first, second] = [await shop.propose(refund(1, "A")), await shop.propose(refund(2, "A"))];
  for (const order of ["B", "C"]) await shop.propose(refund(1, order));
  const wanted = async () =>
    Object.fromEntries(
      (await shop.readAll("GET /wanted-sources")).map((each) => [each.ref, each.open_cases]),
    );
  expect(await wanted()).toEqual({ "orders/A": 2, "orders/B": 1, "orders/C": 1 });

  const { id: source } = (await shop.readAll("GET /wanted-sources")).find(({ ref }) => ref === "orders/A");
  const resting = async () =>
    (await shop.readAll("GET /sources/{source}/cases", { params: { source } })).map(({ id }) => id);
  expect((await resting()).sort()).toEqual([first.id, second.id].sort());

  await shop.publish("orders/A", "1");
  expect(await wanted()).toEqual({ "orders/B": 1, "orders/C": 1 });
  expect((await shop.start(await shop.read(first))).status).toBe(200);
  expect(await resting()).toEqual([second.id]);
  expect(await shop.readAll("GET /sources")).toMatchObject([
    { id: source, open_cases: { count: 1, more: false } },
  ]);
});

it("answers any person of the account, no key, and nobody from another account", async () => {
  const [shop, other] = [await newShop(), await newShop()];
  const params = { source: (await shop.publish("orders/A", "1")).id };
  for (const order of ["A", "B"]) await shop.propose(refund(1, order));
  const [auditor, stranger] = [await shop.person(["auditor"]), await other.person(["operator"])];
  const lists = ["GET /sources", "GET /wanted-sources", "GET /sources/{source}/cases"];
  const records = ["GET /sources/{source}", "GET /sources/{source}/changes"];

  for (const route of [...lists, ...records]) {
    expect((await auditor.send(route, { params })).status, route).toBe(200);
    expect((await shop.observer.refused(route, { params })).code, route).toBe("forbidden");
    expect((await stranger.refused(route, { params, account: shop.id })).code, route).toBe("not-found");
  }
  for (const route of lists) expect((await stranger.call(route, { params })).items, route).toEqual([]);
  for (const route of records)
    expect((await stranger.refused(route, { params })).code, route).toBe("not-found");
});
