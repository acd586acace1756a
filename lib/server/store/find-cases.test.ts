// Among so many cases that a list's lines are not all near its start, against a plain reading of them.
import { beforeAll, expect, it } from "vitest";
import { newAccount } from "@/test/account";
import { useApi } from "@/test/api";

const api = useApi({ sweeper: false });
const query = async (sql, ...values) => (await api.runtime.pool.query(sql, values)).rows;

/** Copies of one action. The n-th has an operation, and words, for each of a few numbers that divide n. */
async function crowded(copies: number, operation: string) {
  const shop = await newAccount(api);
  const { id } = await shop.propose({ operation: "first" });
  await query(
    `WITH copies AS (
       INSERT INTO cases SELECT copy.* FROM cases c, generate_series(1, ${copies}) n, jsonb_populate_record(c, jsonb_build_object(
         'id', c.id || '_' || n, 'request_id', n, 'operation', ${operation}, 'actor', 'bot-' || n % 3,
         'card', jsonb_build_object('id', c.id || '_' || n)::text, 'due_at', NULL,
         'status', (ARRAY['needs-review', 'needs-review', 'rejected', 'completed'])[n % 4 + 1],
         'wanted', jsonb_build_array(jsonb_build_object('group', CASE WHEN n % 97 <> 0 THEN 'finance' END, 'except', '[]'::jsonb)),
         'expires_at', c.expires_at + n / 7 * interval '1 s', 'updated_at', c.updated_at - n / 7 * interval '1 s')) copy
       WHERE c.id = $1 RETURNING id, request_id::int AS n)
     INSERT INTO case_words SELECT id, array_to_tsvector(array_remove(ARRAY['every', 'number' || n,
       CASE WHEN n % 101 = 0 THEN 'seldom' END, CASE WHEN n > 2500 THEN 'late' END,
       CASE WHEN n <= 5100 THEN 'early' END], NULL)) FROM copies`,
    id,
  );
  await query("ANALYZE cases, case_words");
  return shop;
}

const OPEN = "status = 'needs-review'";
const VIEWS = {
  ready: `${OPEN} AND wanted->0->>'group' IS NULL ORDER BY expires_at, id`,
  blocked: `${OPEN} AND wanted->0->>'group' IS NOT NULL ORDER BY expires_at, id`,
  decided: `NOT ${OPEN} ORDER BY updated_at DESC, id DESC`,
};

async function expectListed(shop, filter, condition) {
  const plain = await query(
    `SELECT id FROM (SELECT *, substring(request_id FROM '^\\d+$')::int AS n FROM cases) c
     WHERE account_id = $1 AND ${condition} AND ${VIEWS[filter.view]} LIMIT 60`,
    shop.id,
  );
  const listed = [];
  for (let cursor; cursor !== null && listed.length < 60;) {
    const page = await shop.admin.call("GET /queue", { query: { ...filter, limit: 20, cursor } });
    listed.push(...page.items.map(({ id }) => ({ id })));
    cursor = page.next_cursor;
  }
  expect(listed).toEqual(plain);
  return listed.length;
}

let shop;
beforeAll(async () => {
  shop = await crowded(8000, "CASE WHEN n % 89 = 0 THEN 'rare' ELSE 'usual' END");
});

it.each([
  [{ view: "ready" }, "true", 42],
  [{ view: "ready", actor: "bot-1" }, "n % 3 = 1", 14],
  [{ view: "blocked", operation: "rare" }, "n % 89 = 0", 45],
  [{ view: "decided" }, "true", 60],
  [{ view: "decided", operation: "rare" }, "n % 89 = 0", 44],
  [{ view: "decided", operation: "rare", status: "rejected" }, "n % 89 = 0 AND n % 4 = 2", 22],
  [{ view: "decided", kind: "statement" }, "false", 0],
  [{ view: "decided", q: "seldom" }, "n % 101 = 0", 40],
  [{ view: "decided", q: "every number770" }, "(n = 770 OR n / 10 = 770)", 5],
  [{ view: "decided", q: "late" }, "n > 2500", 60],
  [{ view: "decided", q: "late early" }, "n BETWEEN 2501 AND 5100", 60],
  [{ view: "decided", q: "number", operation: "rare" }, "n % 89 = 0", 44],
  [{ view: "ready", q: "every" }, "n > 0", 41],
  [{ view: "decided", q: "nowhere" }, "false", 0],
  [{ view: "decided", q: "%" }, "false", 0],
])("lists %j whole and in order", async (filter, condition, length) => {
  expect(await expectListed(shop, filter, condition)).toBe(length);
});

it("lists and counts as well when the shapes are too many to go through", async () => {
  const odd = await crowded(4400, "'operation-' || n");
  expect(await expectListed(odd, { view: "ready" }, "true")).toBe(24);
  expect(await expectListed(odd, { view: "decided", operation: "operation-999" }, "n = 999")).toBe(1);
  expect(await odd.admin.call("GET /queue/counts")).toMatchObject({
    ready: { count: 24 },
    blocked: { more: true },
  });
  expect(await shop.admin.call("GET /queue/counts")).toMatchObject({
    ready: { count: 42 },
    blocked: { more: true },
  });
});
