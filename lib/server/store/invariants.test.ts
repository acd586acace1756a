// What the database holds to by itself. The schema drift check does not see triggers or partial indexes.
import { beforeAll, expect, it } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";

const api = useApi();
const SECRET = "words-to-erase";

beforeAll(async () => {
  const shop = await newAccount(api, { default: "allow" });
  const started = await shop.propose(refund(1, SECRET), { narrative: SECRET, input_refs: [{ ref: SECRET }] });
  await shop.start(started);
  const body = { attempt: "attempt-1", result: "unknown", detail: SECRET, provider_ref: SECRET };
  await shop.agent.call("POST /actions/{id}/outcome", { params: started, body });
  await shop.resolve(started, "failed");
  await shop.observe(refund(1), { provider_ref: SECRET });
  await shop.publish("orders/1", "1", { facts: { total: 1 } });
  await shop.admin.call("POST /grants", {
    body: { actor: "a", operation: "o", target: "*", expires_in: "1h", max_uses: 1 },
  });
  await shop.reject(await shop.propose(refund(2)), SECRET);
  await shop.configure({
    operations: { "refund.create": { payload: { properties: { order: { const: 1 } } } } },
  });
  await shop.propose(refund(3, SECRET));
});

it.each([
  ["UPDATE case_events SET type = 'x'", /append-only/],
  ["DELETE FROM case_events", /append-only/],
  ["TRUNCATE case_events", /append-only/],
  ["DELETE FROM account_events", /append-only/],
  ["DELETE FROM publications", /append-only/],
  ["UPDATE source_versions SET facts = '{}'", /erased, but not changed/],
  ["UPDATE observations SET body = '{}'", /erased, but not changed/],
  ["UPDATE grants SET uses = 2", /grants_uses/],
  ["UPDATE configs SET document = '{}'", /append-only/],
  ["UPDATE contents SET body = '{}'", /erased, but not changed/],
  ["UPDATE cases SET status = 'authorized' WHERE status = 'rejected'", /stays closed/],
  ["UPDATE cases SET status = 'authorized' WHERE status = 'failed'", /stays started/],
  [
    "UPDATE people SET owner = true; INSERT INTO people (id, email, name, owner) VALUES ('p', 'e', 'n', true)",
    /one_owner/,
  ],
  ["UPDATE memberships SET roles = '{root}'", /memberships_roles/],
  ["UPDATE keys SET kind = 'root'", /keys_kind/],
  [
    `INSERT INTO case_events SELECT case_id, 99, account_id, type, at, by, caused_by, schema_version, data, digests
     FROM case_events WHERE type = 'action.started'`,
    /one_start/,
  ],
])("refuses %s", async (sql, error) => {
  await expect(api.runtime.pool.query(sql)).rejects.toThrow(error);
});

it("keeps what people and agents wrote out of the permanent history, which holds its salted digests", async () => {
  const { rows } = await api.runtime.pool.query(`
    SELECT e::text AS event, k.body,
      e.digests->>k.part = 'sha256:' || encode(sha256(convert_to(k.salt || k.body, 'UTF8')), 'hex') AS sealed
    FROM case_events e LEFT JOIN contents k USING (case_id, seq)`);
  expect(rows.filter(({ event }) => event.includes(SECRET))).toEqual([]);
  expect(rows.filter(({ body }) => body?.includes(SECRET)).map(({ sealed }) => sealed)).toEqual(
    Array(4).fill(true),
  );
});
