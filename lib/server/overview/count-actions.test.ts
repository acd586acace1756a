// The tallies against a plain reading of the cases themselves.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { expect, it } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";
import { erasing } from "@/test/erasing";
import { applyRetention } from "../erasure/apply-retention";
import { eraseNext } from "../erasure/erase-batch";
import { countActions } from "./count-actions";

const api = useApi({ sweeper: false });

const config = (rule = "large") => `
  rules:
    - {id: refunds, operation: refund.create, effect: allow}
    - {id: ${rule}, operation: refund.create, when: payload.amount > 100, effect: review}
`;

const query = async (sql, ...values) => (await api.runtime.pool.query(sql, values)).rows;

const casesOf = (shop, { since, until }) =>
  query(
    `SELECT *, coalesce(authority, 'none') AS authority, coalesce(decision, 'undecided') AS decision,
       ARRAY(SELECT DISTINCT data->>'cause' FROM case_events
         WHERE case_id = id AND type = 'obligation.invalidated' AND data->>'cause' <> 'upstream') AS causes
     FROM cases WHERE account_id = $1 AND created_at >= $2 AND created_at < $3 ORDER BY created_at DESC, id DESC`,
    shop.id,
    since,
    until,
  );

function tally(values) {
  const counts = {};
  for (const value of values.flat()) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

async function expectExact(shop, period) {
  const overview = await shop.admin.call("GET /overview", { query: period });
  const cases = await casesOf(shop, overview.period);
  const having = (column, among = cases) => tally(among.map((each) => each[column]));
  const waits = cases.flatMap((each) =>
    each.decision === "undecided" ? [] : each.decided_at - each.created_at,
  );
  const ranked = (tenths) =>
    waits.toSorted((a, b) => a - b)[Math.ceil((waits.length * tenths) / 10) - 1] ?? null;
  const on = ({ since, until }) =>
    cases.filter(({ created_at }) => created_at >= new Date(since) && created_at < new Date(until));
  const under = (rule) => cases.filter(({ review_rules }) => review_rules.includes(rule));

  expect({
    ...overview,
    days: overview.days.map(({ statuses }) => statuses),
    rules: Object.fromEntries(overview.rules.map(({ id, rulings }) => [id, rulings])),
  }).toEqual({
    ...overview,
    total: cases.length,
    statuses: having("status"),
    days: overview.days.map((day) => having("status", on(day))),
    authorities: having("authority"),
    decisions: { ...overview.decisions, median_ms: ranked(5), p90_ms: ranked(9) },
    completions: having(
      "settled_by",
      cases.filter(({ status }) => status === "completed"),
    ),
    invalidations: {
      actions: cases.filter(({ causes }) => causes.length > 0).length,
      causes: having("causes"),
    },
    rules: Object.fromEntries(
      Object.keys(having("review_rules")).map((id) => [id, having("decision", under(id))]),
    ),
  });
  return overview;
}

const ago = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();

it("stays exact through a random history, whoever counts and when", async () => {
  const random = xoroshiro128plus(1);
  const below = (n) => uniformInt(random, 0, n - 1);
  const pick = (all) => all[below(all.length)];
  const shop = await newAccount(api, config());
  const actions = [];
  const moves = [
    (action) => shop.approve(action),
    async (action) => (await shop.approve(action)) && shop.start(action),
    async (action) =>
      (await shop.start(action)) && shop.report(action, pick(["succeeded", "failed", "unknown"])),
    (action) => shop.resolve(action, pick(["completed", "failed"])),
    (action) => shop.observe(action.proposed_action, { action_id: action.id }),
    (action) => pick([shop.reject, shop.revoke])(action),
    () => shop.configure(config(pick(["large", "big"]))),
  ];

  for (let step = 0; step < 60; step++) {
    if (step % 4 === 0) actions.push(await shop.propose(refund(pick([5, 500, 500]), `A-${step}`)));
    await pick(moves)(await shop.read(pick(actions)));
    await query(
      `UPDATE cases SET created_at = $2, decided_at = $2::timestamptz + (decided_at - created_at) + $3 * interval '1 ms'
       WHERE id = $1`,
      pick(actions).id,
      ago(below(pick([30, 3000, 90_000]))),
      below(pick([20, 1e8])),
    );
    if (below(4) === 0) await Promise.all([countActions(api.runtime), countActions(api.runtime)]);
    if (below(4) > 0) continue;
    await expectExact(shop, {
      days: pick([1, 3, 70]),
      zone: pick(["UTC", "Asia/Kathmandu", "America/New_York"]),
    });

    const edges = (await casesOf(shop, { since: "-infinity", until: "infinity" })).map(
      (each) => each.created_at,
    );
    const [since, until] = [pick(edges), pick(edges)].map((at) => at.toISOString()).sort();
    const filter = { since, until, decision: pick(["approved", "undecided"]) };
    const ids = (await casesOf(shop, filter)).flatMap(({ id, decision }) =>
      decision === filter.decision ? id : [],
    );
    expect(await shop.admin.call("GET /overview/count", { query: filter })).toEqual({ count: ids.length });
    expect(
      (await shop.admin.call("GET /overview/cases", { query: filter })).items.map(({ id }) => id),
    ).toEqual(ids);
  }
  expect((await expectExact(shop, { days: 70 })).total).toBe(actions.length);
});

it("follows a corrected resolution and a rule's new name, and still counts what is erased", async () => {
  const shop = await newAccount(api, config());
  const [lost, held, asked, old] = await Promise.all(
    [5, 500, 501, 502].map((n) => shop.propose(refund(n, `A-${n}`))),
  );
  await shop.start(lost);
  await shop.report(lost, "unknown");
  await shop.resolve(lost, "completed");
  await Promise.all([shop.reject(asked), shop.reject(old)]);
  expect((await expectExact(shop, {})).completions).toEqual({ resolution: 1 });

  await shop.resolve(lost, "failed");
  await shop.configure(config("big"));
  await shop.read(held);
  await erasing(api, shop).erase("case", asked.id);
  await query("UPDATE cases SET updated_at = now() - interval '40 days' WHERE id = $1", old.id);
  await shop.admin.call("PUT /retention", { body: { days: 30 } });
  await query("UPDATE retentions SET next_at = now()");
  await applyRetention(api.runtime);
  while (await eraseNext(api.runtime));

  expect(
    await query("SELECT FROM cases WHERE account_id = $1 AND erased_at IS NOT NULL", shop.id),
  ).toHaveLength(2);
  expect(await expectExact(shop, {})).toMatchObject({
    statuses: { failed: 1, "needs-review": 1, rejected: 2 },
    rules: [{ id: "large" }, { id: "big" }],
  });
});

it("catches up with more than one batch before it answers, and ranks waits within their band", async () => {
  const shop = await newAccount(api, config());
  const { id } = (await shop.approve(await shop.propose(refund(500)))).body;
  await query(
    `INSERT INTO cases SELECT copy.*
     FROM cases c, generate_series(1, 5100) n, LATERAL (SELECT c.created_at - n * interval '1 minute' AS at) proposed,
       jsonb_populate_record(c, jsonb_build_object('id', c.id || n, 'request_id', n,
         'created_at', at, 'decided_at', at + n * n % 9973 * interval '1 s')) copy
     WHERE c.id = $1`,
    id,
  );
  expect((await expectExact(shop, { days: 7 })).total).toBe(5101);
  await expectExact(shop, { days: 2, zone: "Asia/Kathmandu" });
});
