import { expect, it } from "vitest";
import type { Simulation } from "@/lib/contracts/simulation";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";
import { apiClient } from "@/test/api-client";
import { reporting, SALES } from "@/test/reporting";
import { OWNER } from "@/test/sign-in";
import { statementAccount } from "@/test/statement-account";
import { citing } from "@/test/statement-scene";
import { computeNext } from "../reports/compute-next";

// Without the sweeper, nothing but the requests could write.
const api = useApi({ sweeper: false });

const CONFIG = `
operations:
  refund.create: {evidence: {refs: {order: '"orders/" + payload.order'}}, completion: observed}
rules: [{id: two, effect: review, approvals: 2, group: finance, passkey: true}]
allowances: [{id: daily, operation: refund.create, amount: payload.amount, limit: 500, per: 24h}]`;

const outcomeOf = ({ steps, outcome }: Simulation) => steps[outcome];
const idOf = ({ switches }: Simulation, label: RegExp) =>
  switches.find((each) => label.test(each.label))?.id ?? "";

async function everythingStored() {
  const tables = [
    "cases",
    "case_states",
    "case_events",
    "contents",
    "publications",
    "fences",
    "allowance_uses",
    "observations",
    "incidents",
    "reports",
    "records",
    "parties",
  ];
  const digests = tables.map(
    (table) => `(SELECT md5(string_agg(t::text, '' ORDER BY t::text)) FROM ${table} t)`,
  );
  return (await api.runtime.pool.query(`SELECT ARRAY[${digests.join(", ")}] AS digests`)).rows[0].digests;
}

it("plays a real action under its own config, quorum and allowance", async () => {
  const shop = await newAccount(api, CONFIG);
  await shop.publish("orders/A-1", "7");
  const { id } = await shop.propose(refund(240));
  const simulate = (on: string) =>
    shop.admin.call("GET /actions/{id}/simulation", { params: { id }, query: { on } });
  const asItIs = await simulate("");
  const statuses = [];
  for (const on of [
    "",
    "approved",
    `approved,${idOf(asItIs, /moves on/)}`,
    "expired",
    "approved,allowance-used",
    "ack-lost",
    "ack-lost,observed",
  ]) {
    const { case: simulated, states } = outcomeOf(await simulate(on));
    statuses.push(`${simulated?.status}: ${states.release.text}`);
  }
  expect(statuses).toEqual([
    "needs-review: Awaits approval",
    "authorized: Authorized",
    "needs-review: Blocked upstream",
    "needs-review: Approval void",
    "needs-review: Allowance used up",
    "unresolved: Authorized",
    "completed: Authorized",
  ]);
  expect(outcomeOf(await simulate("repeated")).refusal).toContain("starts only once");
});

it("plays a real report, for those who may see it", async () => {
  const shop = await newAccount(api);
  const { push, define, request } = reporting(shop);
  await push(SALES);
  await define();
  const { id } = (await request()).body;
  await computeNext(api.runtime, new AbortController().signal, id);
  const simulate = (on: string, by = shop.admin) =>
    by.send("GET /reports/{id}/simulation", { params: { id }, query: { on } });
  const releases = [];
  for (const on of [
    "",
    "opened",
    "undelivered",
    "released,replaced-sales",
    "released,down-sales",
    "redefined",
  ])
    releases.push(outcomeOf((await simulate(on)).body).states.release.text);
  expect(releases).toEqual([
    "Awaits review",
    "Released",
    "Released, not delivered",
    "Stale, not delivered",
    "In doubt, not delivered",
    "Stale",
  ]);
  expect((await simulate("", await shop.person(["reviewer"]))).status).toBe(404);
});

it("plays a real statement to its record, for those who may see it, and writes none", async () => {
  const shop = await statementAccount(api);
  const offer = await shop.offer();
  const fields = citing(await shop.mail("The lead time of Harbour for jars is 5 weeks."), {
    supplier: ["harbour", "Harbour"],
    item: ["jars", "jars"],
    lead_time: [5, "5 weeks", "week"],
  });
  const ambiguous = await shop.submit("lead-time", { form: "claim", fields });
  const stranger = await shop.person(["manager"]);
  const before = await everythingStored();
  const simulate = ({ id }, on: string, by = shop.signatory) =>
    by.send("GET /statements/{id}/simulation", { params: { id }, query: { on } });

  const releases = [];
  for (const on of ["draft,no-right", "confirmed", "lapsed,confirmed", "right-lost", "declined", "rejected"])
    releases.push(outcomeOf((await simulate(offer, on)).body).states.release.text);
  expect(releases).toEqual([
    "Awaits confirmation",
    "Recorded",
    "It is expired",
    "It is refused",
    "It is rejected",
    "It is rejected",
  ]);
  // The record is kept to its parties, of which the admin is no delegate.
  const says = async (by) => outcomeOf((await simulate(offer, "confirmed", by)).body).may_say[0];
  expect(await says(shop.signatory)).toMatch(/^An agreement between/);
  expect(await says(shop.admin)).toMatch(/have confirmed it/);
  expect((await simulate(offer, "", stranger)).status).toBe(404);

  const asked = (await simulate(ambiguous, "", shop.admin)).body;
  const both = [idOf(asked, /Harbour Glass/), idOf(asked, /Harbour Tools/)];
  const answered = (await simulate(ambiguous, both.join(), shop.admin)).body;
  expect(outcomeOf(answered).may_say[0]).toContain("Harbour Glass's lead time");
  expect(answered.switches.filter(({ applies }) => !applies).map(({ id }) => id)).toEqual([both[1]]);
  expect(await everythingStored()).toEqual(before);
});

it("takes any of its switches on any case of the sample account, and writes nothing, not even what is overdue", async () => {
  const headers = await api.signIn(OWNER);
  const owner = apiClient(
    api.url,
    headers,
    (await apiClient(api.url, headers).call("POST /accounts/sample")).id,
  );
  const cases = [
    ...(await owner.call("GET /actions")).items.map(
      ({ id }) => ["GET /actions/{id}/simulation", id] as const,
    ),
    ...(await owner.call("GET /reports")).items.map(
      ({ id }) => ["GET /reports/{id}/simulation", id] as const,
    ),
    ...(await owner.call("GET /statements")).items.map(
      ({ id }) => ["GET /statements/{id}/simulation", id] as const,
    ),
  ];
  const before = await everythingStored();
  let played = 0;
  for (const [route, id] of cases) {
    const { switches } = await owner.call(route, { params: { id } });
    const ids = switches.map((each) => each.id);
    const replies = await Promise.all(
      [...ids, ids.join()].map((on) => owner.call(route, { params: { id }, query: { on } })),
    );
    played += replies.filter(({ steps }) => steps.length > 1).length;
  }
  expect(played).toBeGreaterThan(cases.length);
  expect(await everythingStored()).toEqual(before);
});
