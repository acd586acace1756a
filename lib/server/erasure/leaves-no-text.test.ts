// Each test writes its own marker into every text field that it can, and searches the whole database for it.
import { expect, it } from "vitest";
import { keyOf } from "@/lib/domain/json/digest";
import { newAccount } from "@/test/account";
import { useApi } from "@/test/api";
import { erasing, LISTS } from "@/test/erasing";
import { reporting, SALES_WITH_A_GAP } from "@/test/reporting";
import { statementAccount } from "@/test/statement-account";
import { citing, CONTRACTS } from "@/test/statement-scene";
import { tracesOf } from "@/test/trace-account";
import { event } from "@/test/trace-scenario";
import { planSelected } from "./preview-erasure";
import { expiryLine, selectExpired } from "./select-expired";

const api = useApi();

/** The routes that answer other than 410. */
const notGone = (statuses) =>
  Object.fromEntries(Object.entries(statuses).filter(([, status]) => status !== 410));

/** What retention would take if everything were old. */
const expiredOneDay = async ({ id }) =>
  (await planSelected(api.runtime.prisma, id, selectExpired(id, expiryLine(new Date(), -2)))).going;

const CONFIG = `
default: review
operations:
  refund.create:
    summary: "Refund {payload.amount} on {target}"
    evidence: { refs: { order: '"orders/" + payload.order' } }
    checks: [{ id: screen, verifier: billing-feed, waivable: true }]
    twins: {}
allowances: [{ id: per-order, amount: payload.amount, by: target, limit: 1000, per: 24h }]`;

it("leaves nothing of a target", async () => {
  const M = "Zebrafish";
  const shop = await newAccount(api, CONFIG);
  const { admin, agent, observer } = shop;
  const { erase, columnsWith, statuses, expectSoundLog } = erasing(api, shop);
  const [target, ref] = [`order:${M}`, `orders/${M}`];
  const refund = { operation: "refund.create", target, payload: { order: M, amount: 5, [M]: [M] } };
  const closeIncidents = async () => {
    for (const { id } of (await admin.call("GET /incidents")).items) {
      await admin.call("POST /desk/subjects/{id}/notes", { params: { id }, body: { text: M } });
      await admin.call("POST /incidents/{id}/close", { params: { id }, body: { note: M } });
    }
  };

  await shop.publish(ref, "1", { facts: { customer: M } });
  await shop.publish(`first-${ref}`, "1", { facts: { customer: M } });
  const input_refs = [
    { ref: `first-${ref}`, excerpt: M },
    { ref: `own/${M}`, version: M },
  ];
  const call = { request_id: M, retry_key: M, label: M, narrative: M, input_refs, proposed_action: refund };
  let action = await agent.call("POST /calls", { body: call });
  const params = { id: action.id };
  await shop.publish(ref, "2", { facts: { customer: `${M} Ltd` } });
  const { binding } = await shop.read(action);
  const revision = { binding, reason: M, input_refs: [{ ref, version: "2" }] };
  action = await agent.call("POST /actions/{id}/revisions", { params, body: revision });
  await observer.call("POST /actions/{id}/verdicts", {
    params,
    body: {
      check: "screen",
      binding: action.binding,
      status: "fail",
      reason: M,
      evidence_version: M,
      observed_at: new Date().toISOString(),
    },
  });
  action = await shop.read(action);
  const waiver = { binding: action.binding, obligation: "check:screen", reason: M };
  action = await admin.call("POST /actions/{id}/waivers", { params, body: waiver });
  const approval = { decision: "approve", binding: action.binding, reason: M };
  await admin.call("POST /actions/{id}/decisions", { params, body: approval });
  await shop.start(action, M);
  const outcome = { attempt: M, result: "unknown", detail: M, provider_ref: M };
  await agent.call("POST /actions/{id}/outcome", { params, body: outcome });
  await admin.call("POST /actions/{id}/resolutions", {
    params,
    body: { result: "failed", system: M, evidence: M },
  });
  const seen = await shop.observe(refund, {
    event_id: M,
    action_id: action.id,
    provider_ref: M,
    payload: { amount: M },
  });
  await admin.call("POST /actions/{id}/resolutions", {
    params,
    body: { result: "completed", system: M, evidence: M },
  });
  await shop.reject(await shop.propose(refund, { request_id: `${M} again` }), M);
  const stray = await shop.observe(
    { ...refund, operation: "other" },
    { event_id: `${M}-2`, provider_ref: M },
  );
  await shop.observe(refund, { external: true, payload: { M } });
  const incidents = (await admin.call("GET /incidents")).items;
  await closeIncidents();
  const scope = { actor: "support-bot", operation: "refund.create", expires_in: "1h" };
  for (const more of [{ target }, { target: "*", when: `target == "${target}"` }]) {
    const grant = await admin.call("POST /grants", { body: { ...scope, ...more } });
    await admin.call("DELETE /grants/{id}", { params: { id: grant.id } });
  }

  expect(await columnsWith(M)).toEqual([
    "calls.action_request_id",
    "case_states.state",
    "case_words.words",
    "cases.card",
    "cases.request_id",
    "contents.body",
    "desk_notes.body",
    "grants.scope",
    "incidents.body",
    "incidents.closing",
    "observations.body",
    "observations.event_id",
    "source_versions.facts",
    "sources.ref",
  ]);
  expect(await erase("target", target)).toMatchObject({
    status: "done",
    subject: null,
    erased: { action: 2, incident: 1, observation: 2, grant: 2 },
    refused: { count: 0 },
  });
  expect(await columnsWith(M)).toEqual([]);
  // The allowance is kept by target, and the rejection still guards against a repeat.
  expect(await columnsWith(keyOf(target))).toEqual([
    "allowance_uses.key",
    "fences.name",
    "objections.target_digest",
  ]);

  expect(notGone(await statuses(/^\/(actions|desk\/subjects)\/{id}/, params, M))).toEqual({
    "/actions/{id}/events": 200,
    "/actions/{id}/evidence": 200,
  });
  for (const { body } of [seen, stray])
    expect(notGone(await statuses(/^\/observations\//, body, M))).toEqual({});
  for (const { id } of incidents) expect(notGone(await statuses(/^\/incidents\//, { id }, M))).toEqual({});
  expect(await statuses(/^\/sources\//, { source: keyOf(ref) }, M)).toMatchObject({
    "/sources/{source}": 410,
  });
  await statuses(LISTS, {}, M);
  expect((await admin.call("GET /incidents", { query: { state: "all" } })).items).toEqual([]);
  expect((await admin.call("GET /actions")).items).toEqual([]);
  expect((await shop.events(action)).at(-1)).toMatchObject({ type: "case.erased", by: { kind: "person" } });
  expect((await expectSoundLog()).erased).toBeGreaterThan(10);
});

it("leaves nothing of a dataset, which can then be filled again", async () => {
  const M = "Quokka";
  const shop = await newAccount(api);
  const { erase, preview, columnsWith, statuses, expectSoundLog } = erasing(api, shop);
  const reports = reporting(shop);
  await reports.define();
  const gapped = SALES_WITH_A_GAP.replaceAll("K", M).replaceAll(/S(?=\d)/g, M);
  await reports.push(`${gapped}S4,K,1,1\n`, { filename: `${M}-old.csv` });
  const old = await reports.run();
  const { file } = await reports.push(gapped, { filename: `${M}.csv` });
  const report = await reports.read((await reports.request("takings", { request_id: M })).body);
  const reader = await shop.person(["reviewer"]);
  await reports.release(report, { people: [reader.id], groups: [] }, { limited: true, note: M });
  await shop.admin.call("POST /desk/subjects/{id}/notes", { params: { id: report.id }, body: { text: M } });

  expect(await expiredOneDay(shop)).toEqual([{ kind: "report", id: old.id }]);
  expect((await preview("dataset", "sales")).refused.first).toMatchObject([
    { kind: "file", obstacle: "undelivered" },
  ]);
  await reports.open(report, reader);
  expect(await columnsWith(M)).toEqual(
    expect.arrayContaining([
      "cases.request_id",
      "contents.body",
      "file_chunks.bytes",
      "files.filename",
      "files.preview",
    ]),
  );
  expect((await erase("dataset", "sales")).erased).toEqual({ report: 2, file: 2 });
  expect(await columnsWith(M)).toEqual([]);

  const params = { id: report.id, name: "sales", digest: file.digest };
  expect(notGone(await statuses(/^\/(reports|files)\/{/, params, M))).toEqual({
    "/reports/{id}/events": 200,
    "/reports/{id}/evidence": 200,
    "/files/{digest}": 404,
    "/files/{digest}/bytes": 404,
  });
  await statuses(/^\/datasets\//, params, M);
  await statuses(LISTS, {}, M);
  const outsider = await shop.person(["reviewer"]);
  const statusFor = async (by) => (await by.send("GET /reports/{id}", { params })).status;
  expect([await statusFor(reader), await statusFor(outsider)]).toEqual([410, 404]);
  expect((await reports.request("takings", { request_id: M })).status).toBe(410);
  await shop.admin.call("GET /reports/audiences", { query: { definition: "takings" } });

  expect(await reports.declare({ coverage: { status: "unavailable" } })).toMatchObject({ file: null });
  await reports.push(SALES_WITH_A_GAP);
  expect((await reports.run()).result.measures[0].known_value).toBe("55");
  await expectSoundLog();
});

it("leaves nothing of a material, or of the statements, records and states that quote it", async () => {
  const M = "narwhal";
  const shop = await statementAccount(api, "default: allow");
  const { erase, preview, columnsWith, statuses, expectSoundLog } = erasing(api, shop);
  const contract = CONTRACTS["lead-time"].replace(/^subject:.*/m, "subject: item");
  await shop.admin.call("PUT /contracts/{name}", { params: { name: "lead-time" }, document: contract });
  async function say(weeks: number, more = {}) {
    const material = await shop.mail(`The lead time of Harbour Glass for ${M} is ${weeks} weeks.`, {
      title: M,
      recipients: [{ address: "orders@alder.example" }, { address: `${M}@alder.example`, name: M }],
    });
    const fields = citing(material, {
      supplier: ["harbour", "Harbour Glass"],
      item: [M, M],
      lead_time: [weeks, `${weeks} weeks`, "week"],
    });
    const candidate = { form: "claim", fields, narrative: M, ...more };
    const body = { request_id: `${M}-${material}`, contract: "lead-time", candidate };
    return { material, body, ...(await shop.agent.call("POST /statements", { body })) };
  }
  const first = await say(6);
  const repeat = await say(6);
  const { source } = await shop.state(`item:${M}`);
  const correction = await say(8, { corrects: first.id.replace("stm", "rec") });
  expect([first, repeat, correction].map(({ status }) => status)).toEqual([
    "admitted",
    "no-change",
    "admitted",
  ]);

  // Records, and what they quote, have no age.
  const unquoted = await shop.mail("Hello.");
  expect(await expiredOneDay(shop)).toEqual([
    { kind: "statement", id: repeat.id },
    { kind: "material", id: unquoted },
  ]);

  // Without its correction, the first would be in force again.
  expect((await preview("case", correction.id)).counts).toEqual({ statement: 3 });
  const { source: present } = await shop.state(`item:${M}`);
  const resting = await shop.propose({ operation: "order", payload: {} }, { input_refs: [present] });
  expect((await preview("material", first.material)).refused.first).toMatchObject([
    { obstacle: "rested-on" },
  ]);
  await shop.agent.call("POST /actions/{id}/cancel", { params: { id: resting.id }, body: {} });

  expect(await columnsWith(M)).toEqual(
    expect.arrayContaining([
      ...["fences.name", "materials.bytes", "materials.handles", "materials.line", "materials.text"],
      ...["records.body", "records.label", "source_versions.facts", "sources.ref", "state_views.subject"],
    ]),
  );
  expect((await erase("material", first.material)).erased).toEqual({ statement: 3, material: 1 });
  for (const { material } of [repeat, correction]) await erase("material", material);
  await erase("case", resting.id);
  expect(await columnsWith(M)).toEqual([]);

  expect(notGone(await statuses(/^\/statements\/{/, first, M))).toEqual({
    "/statements/{id}/events": 200,
    "/statements/{id}/evidence": 200,
  });
  expect(notGone(await statuses(/^\/materials\/{/, { id: first.material }, M))).toEqual({});
  await statuses(LISTS, {}, M);
  expect((await shop.agent.send("POST /statements", { body: first.body })).status).toBe(410);

  expect((await shop.state(`item:${M}`)).entries).toEqual([]);
  await say(4);
  const again = await shop.state(`item:${M}`);
  expect(again.source.ref).toBe(source.ref);
  expect(
    (await shop.propose({ operation: "order", payload: {} }, { input_refs: [again.source] })).status,
  ).toBe("authorized");
  await expectSoundLog();
});

it("leaves nothing of a trace or a run, which keep their verdicts and are unknown from then on", async () => {
  const M = "Axolotl";
  const shop = await newAccount(api, "default: allow");
  const { admin, agent } = shop;
  const { erase, hold, columnsWith, statuses, expectSoundLog } = erasing(api, shop);
  const traces = tracesOf(shop);
  const lines = [
    event("g1", "submitted", { id: M, target: M, args: { M } }),
    event("g2", "completed", { outcome: "pass", task: M }),
    event("g3", M, { trace: `${M}-damaged` }),
  ];
  await traces.upload(
    "logs",
    lines.map((line) => ({ trace: M, ...line })),
    `${M}.jsonl`,
  );
  await traces.saveProperties("p", {
    id: "none",
    version: 1,
    kind: "never",
    when: 'event.type == "submitted"',
  });

  const run = { id: "run-1" };
  const action = await shop.propose({ operation: "pay", target: M, payload: { M } }, { run_id: run.id });
  await shop.start(action);
  await shop.report(action, "succeeded");
  const answer = { params: run, body: { answer: M, request_id: M } };
  await agent.call("POST /runs/{id}/complete", answer);
  await admin.call("POST /runs/{id}/grades", { params: run, body: { outcome: "pass", task: M } });

  const sources = [{ kind: "collection", name: "logs" }, { kind: "runs" }];
  const judgeBoth = () => Promise.all(sources.map((source) => traces.judge(source, "p")));
  const cohorts = await judgeBoth();
  expect(cohorts.map(({ figures }) => figures.properties[0].fail)).toEqual([1, 1]);
  expect(await columnsWith(M)).toEqual(
    expect.arrayContaining([
      ...["cohort_verdicts.body", "run_answer_texts.body", "run_answers.request_id", "run_grades.task"],
      ...["trace_imports.line", "trace_parts.body", "traces.name"],
    ]),
  );

  const imported = (await admin.call("GET /collections/{name}/traces", { params: { name: "logs" } })).items;
  const [trace] = imported;
  await traces.upload("held", [{ trace: "t", ...event("g1", "submitted") }]);
  const held = { params: { name: "held" } };
  await hold("trace", (await admin.call("GET /collections/{name}/traces", held)).items[0].id);
  expect((await admin.refused("DELETE /collections/{name}", held)).detail).toMatch(/under a hold/);
  for (const { id } of imported) await erase("trace", id);
  expect((await erase("run", run.id)).erased).toEqual({ action: 1, answer: 1 });
  expect(await columnsWith(M)).toEqual([]);

  for (const cohort of cohorts) {
    expect((await traces.read(cohort)).figures).toEqual(cohort.figures);
    const member = await admin.call("GET /cohorts/{id}/traces/{number}", {
      params: { id: cohort.id, number: 1 },
    });
    expect(member).toMatchObject({ objections: [{ status: "fail" }], trace: { events: [] } });
    await statuses(/^\/cohorts\//, { id: cohort.id, other: cohort.id }, M);
  }
  expect((await judgeBoth()).map(({ figures }) => figures.properties[0].unknown)).toEqual([2, 1]);
  expect(await statuses(/^\/(traces|collections)\//, { id: trace.id, name: "logs" }, M)).toMatchObject({
    "/traces/{id}": 410,
    "/collections/{name}/traces": 200,
  });
  expect(new Set(Object.values(await statuses(/^\/runs\//, run, M)))).toEqual(new Set([200]));
  expect(await admin.call("GET /runs/{id}", { params: run })).toMatchObject({
    tally: { proposed: 1, reported: 1 },
    answer: { text: null },
  });
  expect((await agent.send("POST /runs/{id}/complete", answer)).status).toBe(410);
  await expectSoundLog();
});
