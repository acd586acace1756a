import { describe, expect, it } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";

const api = useApi();

const CONFIG = `
  operations:
    brief: {expires_in: 1ms}
    cited: {evidence: {refs: {order: '"orders/1"', buyer: '"buyers/1"'}}}
  rules:
    - {id: refunds, operation: refund.create, effect: allow}
    - {id: large, operation: refund.create, when: payload.amount > 100, effect: review}
    - {id: huge, operation: refund.create, when: payload.amount > 1000, effect: review, approvals: 2}
    - {id: never, operation: forbidden, effect: deny}
    - {id: mail, operation: mail, effect: review}
`;

const overviewOf = (shop, query = {}) => shop.admin.call("GET /overview", { query });

/** No API moves the clock, so a case that was made through it is given other times afterwards. */
const setTimes = (action, assignments) =>
  api.runtime.pool.query(`UPDATE cases SET ${assignments} WHERE id = $1`, [action.id]);

async function expectListed(shop, query, actions) {
  const ids = [];
  let cursor;
  do {
    const page = await shop.admin.call("GET /overview/cases", { query: { ...query, limit: 3, cursor } });
    ids.push(...page.items.map(({ id }) => id));
    cursor = page.next_cursor ?? undefined;
  } while (cursor);
  expect(ids.sort(), JSON.stringify(query)).toEqual(actions.map(({ id }) => id).sort());
  expect(await shop.admin.call("GET /overview/count", { query })).toEqual({ count: actions.length });
}

async function run(shop, action, result) {
  expect((await shop.start(action)).status).toBe(200);
  await shop.report(action, result);
  return action;
}

async function approved(shop, proposal) {
  return (await shop.approve(await shop.propose(proposal))).body;
}

it("counts each action under its outcome, authority and evidence, and lists exactly those", async () => {
  const shop = await newAccount(api, CONFIG);
  const observer = await shop.key("billing", "observer");
  const reported = await run(shop, await shop.propose(refund(1)), "succeeded");
  const failed = await run(shop, await shop.propose(refund(2)), "failed");
  const lost = await run(shop, await shop.propose(refund(3)), "unknown");
  const resolved = await run(shop, await shop.propose(refund(4)), "unknown");
  await shop.admin.call("POST /actions/{id}/resolutions", {
    params: { id: resolved.id },
    body: { result: "completed", system: "Billing", evidence: "It is in the ledger." },
  });
  const observed = await run(shop, await approved(shop, refund(200)), "succeeded");
  await observer.call("POST /observations", {
    body: {
      ...refund(200),
      event_id: "1",
      effect: "committed",
      action_id: observed.id,
      provider_ref: "re_1",
    },
  });
  const rejected = (await shop.reject(await shop.propose(refund(300)))).body;
  const halfApproved = await approved(shop, refund(2000));
  const denied = await shop.propose({ operation: "forbidden" });
  const expired = await shop.propose({ operation: "brief" });
  await expect.poll(async () => (await shop.read(expired)).status).toBe("expired");
  const cancelled = await shop.propose({ operation: "other" });
  await shop.agent.call("POST /actions/{id}/cancel", { params: { id: cancelled.id }, body: {} });
  await shop.admin.call("POST /grants", {
    body: { actor: "support-bot", operation: "refund.create", target: "order:G", expires_in: "1h" },
  });
  const granted = await run(shop, await shop.propose(refund(400, "G")), "succeeded");

  const overview = await overviewOf(shop);
  const { since, until } = overview.period;
  await shop.propose(refund(5));
  const expectTally = async (tally, name, expected, more = {}) => {
    expect(tally, name).toEqual(
      Object.fromEntries(Object.entries(expected).map(([key, all]) => [key, all.length])),
    );
    for (const [key, all] of Object.entries(expected))
      await expectListed(shop, { since, until, [name]: key, ...more }, all);
  };

  expect(overview.total).toBe(11);
  await expectTally(overview.statuses, "status", {
    completed: [reported, resolved, observed, granted],
    failed: [failed],
    unresolved: [lost],
    rejected: [rejected],
    "needs-review": [halfApproved],
    denied: [denied],
    expired: [expired],
    cancelled: [cancelled],
  });
  await expectTally(overview.authorities, "authority", {
    rule: [reported, failed, lost, resolved],
    person: [observed],
    grant: [granted],
    none: [rejected, halfApproved, denied, expired, cancelled],
  });
  await expectTally(overview.decisions.waits, "wait", {
    "under-1m": [observed, rejected],
    waiting: [halfApproved],
    expired: [expired],
    cancelled: [cancelled],
    "not-needed": [reported, failed, lost, resolved, granted, denied],
  });
  const completions = { report: [reported, granted], resolution: [resolved], observation: [observed] };
  await expectTally(overview.completions, "settled_by", completions, { status: "completed" });
  expect(overview.rules.map(({ id }) => id)).toEqual(["large", "huge"]);
  const rulings = { approved: [observed], rejected: [rejected], undecided: [halfApproved], grant: [granted] };
  await expectTally(overview.rules[0].rulings, "decision", rulings, { rule: "large" });
  await expectListed(shop, { rule: "large", decision: "any" }, [observed, rejected]);
});

it("pools the times of decided actions across days, and leaves the undecided out", async () => {
  const shop = await newAccount(api, CONFIG);
  const waits = [
    ["01", 10],
    ["01", 59],
    ["01", 60],
    ["01", 600],
    ["02", 86_400],
  ];
  for (const [day, seconds] of waits) {
    const at = `'2024-03-${day}T12:00Z'::timestamptz`;
    await setTimes(
      await approved(shop, refund(200)),
      `created_at = ${at}, decided_at = ${at} + '${seconds} s'`,
    );
  }
  await setTimes(await shop.propose(refund(200)), "created_at = '2024-03-02T12:00Z'");

  expect((await overviewOf(shop, { from: "2024-03-01", to: "2024-03-02" })).decisions).toEqual({
    waits: { "under-1m": 2, "under-10m": 1, "under-1h": 1, "under-7d": 1, waiting: 1 },
    median_ms: 60_000,
    p90_ms: 86_400_000,
  });
  expect((await overviewOf(shop)).decisions).toEqual({ waits: {}, median_ms: null, p90_ms: null });
});

it("cuts days at the zone's midnight, and ages unresolved work whatever the period", async () => {
  const shop = await newAccount(api, CONFIG);
  const times = ["02-29T22:59:59.999", "02-29T23:00", "03-01T22:59:59.999", "03-01T23:00", "03-02T23:00"];
  const actions = [];
  for (const time of times) {
    actions.push(await run(shop, await shop.propose(refund(1)), "unknown"));
    await setTimes(actions.at(-1), `created_at = '2024-${time}Z'`);
  }
  await setTimes(actions[0], "status_at = '2024-03-01T00:00Z'");
  await setTimes(actions[1], "status_at = now() - interval '2 hours'");

  const { days, unresolved } = await overviewOf(shop, { to: "2024-03-02", days: 2, zone: "Europe/Paris" });
  expect(days.map(({ day, statuses }) => [day, statuses])).toEqual([
    ["2024-03-01", { unresolved: 2 }],
    ["2024-03-02", { unresolved: 1 }],
  ]);
  await expectListed(shop, { since: days[0].since, until: days[0].until }, actions.slice(1, 3));
  expect(unresolved).toEqual({
    ages: { longer: 1, "under-1d": 1, "under-1m": 3 },
    oldest_since: "2024-03-01T00:00:00.000Z",
  });
  await expectListed(shop, { age: "under-1d" }, [actions[1]]);
  expect(await overviewOf(shop, { from: "2999-01-01", to: "2999-01-02" })).toMatchObject({
    total: 0,
    days: [],
  });
});

it("counts an action once under each cause, without the obligations that fell with it", async () => {
  const shop = await newAccount(api, CONFIG);
  const observer = await shop.key("billing", "observer");
  const publish = (ref, version) => observer.call("PUT /sources", { body: { ref, version } });
  await publish("orders/1", "7");
  await publish("buyers/1", "1");
  const [moved, both] = [
    await approved(shop, { operation: "cited" }),
    await approved(shop, { operation: "cited" }),
  ];
  await approved(shop, refund(200));
  await shop.revoke(both);
  await publish("orders/1", "8");
  await publish("buyers/1", "2");
  await shop.read(both);
  await shop.read(moved);

  const causes = (await shop.events(moved)).flatMap(({ type, data }) =>
    type === "obligation.invalidated" ? data.cause : [],
  );
  expect(causes.sort()).toEqual(["source-changed", "source-changed", "upstream"]);
  expect((await overviewOf(shop)).invalidations).toEqual({
    actions: 2,
    causes: { "source-changed": 2, revoked: 1 },
  });
  await expectListed(shop, { cause: "revoked" }, [both]);
  await expectListed(shop, { cause: "any" }, [moved, both]);
});

it("marks a rule at 19 unchanged approvals of 20, but not of 19, and not of 21", async () => {
  const shop = await newAccount(api, CONFIG);
  const mail = (n) => ({ operation: "mail", payload: { n } });
  const rule = async () => (await overviewOf(shop)).rules[0];
  for (let n = 0; n < 19; n++) await approved(shop, mail(n));
  const [edited, rejected] = [await shop.propose(mail(19)), await shop.propose(mail(20))];
  expect(await rule()).toEqual({ id: "mail", rulings: { approved: 19, undecided: 2 }, nearly_always: false });

  await shop.reject(rejected);
  expect(await rule()).toMatchObject({ nearly_always: true });

  await shop.approve((await shop.revise(edited, { n: -1 }, shop.admin)).body);
  expect(await rule()).toEqual({
    id: "mail",
    rulings: { approved: 19, rejected: 1, edited: 1 },
    nearly_always: false,
  });
});

describe.each(["GET /overview", "GET /overview/cases", "GET /overview/count"])("%s", (route) => {
  it("answers any person of the account, no key, and nobody from another account", async () => {
    const [shop, other] = [await newAccount(api, CONFIG), await newAccount(api)];
    await run(shop, await shop.propose(refund(1)), "unknown");
    const size = ({ total, items, count }) => total ?? count ?? items.length;
    const stranger = await other.person(["manager"]);

    expect(size(await (await shop.person(["auditor"])).call(route))).toBe(1);
    expect(size(await stranger.call(route))).toBe(0);
    expect((await stranger.call("GET /overview")).unresolved.ages).toEqual({});
    expect((await stranger.refused(route, { account: shop.id })).code).toBe("not-found");
    expect((await shop.agent.refused(route)).code).toBe("forbidden");
  });
});

it.each([
  [{ zone: "Mars/Olympus" }, "zone"],
  [{ from: "2024-02-30" }, "from"],
  [{ to: "0001-01-01" }, "to"],
  [{ from: "2020-01-01", to: "2024-01-01" }, "from"],
  [{ days: 367 }, "days"],
])("refuses the period %j", async (query, path) => {
  const shop = await newAccount(api);
  expect((await shop.admin.refused("GET /overview", { query })).errors[0].path).toBe(path);
});
