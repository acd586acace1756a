import { describe, expect, it, vi } from "vitest";
import { Report } from "@/lib/contracts/report";
import { ReportEvent } from "@/lib/contracts/report-events";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";
import type { ApiClient } from "@/test/api-client";
import { NO_SALES, reporting, SALES, SALES_WITH_A_GAP, TAKINGS } from "@/test/reporting";

const api = useApi();

async function shopWith(file = SALES) {
  const shop = await newAccount(api);
  const reports = reporting(shop);
  await reports.push(file);
  await reports.define();
  return { shop, ...reports };
}

const listed = async (by: ApiClient, query = {}) =>
  (await by.call("GET /reports", { query })).items.map(({ id }) => id);

describe("a request", () => {
  it("gives a completed run whose release is blocked, in the shape of the contract", async () => {
    const { run, events } = await shopWith(SALES_WITH_A_GAP);
    const report = Report.parse(await run());
    expect(report).toMatchObject({
      execution: "completed",
      release: "blocked",
      viewer: { may_release: "limited" },
    });
    expect(report.result?.measures).toMatchObject([
      {
        status: "partial",
        value: null,
        known_value: "55",
        known_rows: 2,
        total_rows: 3,
        limits: [{ rows: ["S2"] }],
      },
    ]);
    expect(report.result?.receipt).toMatchObject({
      definition: report.definition.digest,
      inputs: { sales: report.inputs[0]?.digest },
    });
    expect((await events(report)).map((each) => ReportEvent.parse(each).type)).toEqual([
      "report.requested",
      "report.computed",
    ]);
  });

  it("gives three different reports of one source that is unavailable, truncated and truly empty", async () => {
    const { run, push, declare } = await shopWith();
    await declare({ coverage: { status: "unavailable" } });
    const unavailable = await run();
    await push(NO_SALES, { coverage: "partial", expected: 3 });
    const truncated = await run();
    await push(NO_SALES);
    const empty = await run();

    const reports = [unavailable, truncated, empty];
    const outline = ({ release, result }: Report) =>
      result?.measures.flatMap((each) => [
        release,
        each.status,
        each.value,
        each.known_value,
        each.limits[0]?.code,
      ]);
    expect(reports.map(outline)).toEqual([
      ["blocked", "blocked", null, null, "unavailable-source"],
      ["blocked", "partial", null, "0", "partial-source"],
      ["awaiting-review", "complete", "0", "0", undefined],
    ]);
    expect(new Set(reports.map(({ handoff }) => handoff)).size).toBe(3);
    expect(new Set(reports.map(({ result }) => result?.receipt.result)).size).toBe(3);
  });

  it("is refused for an old digest, an old version, or anything undeclared", async () => {
    const { shop, push, request } = await shopWith();
    const old = (await shop.agent.call("GET /definitions")).items[0]?.inputs[0]?.digest;
    const { file } = await push(SALES_WITH_A_GAP);
    const refusal = async (more: object, name?: string) => {
      const { body } = await request("takings", { ...more, ...(name && { definition: name }) });
      return `${body.code} ${body.detail}`;
    };
    expect(await refusal({ inputs: { sales: old } })).toMatch(new RegExp(`^stale-digest .*${file?.digest}`));
    expect(await refusal({ inputs: { sales: null } })).toMatch(/^stale-digest/);
    expect(await refusal({ version: 2 })).toMatch(/^conflict/);
    expect(await refusal({ inputs: {} })).toMatch(/^invalid-request inputs.sales: is required/);
    expect(await refusal({ inputs: { sales: file?.digest, costs: old } })).toMatch(
      /^invalid-request inputs.costs/,
    );
    expect(await refusal({ tool: "shell" })).toMatch(/^invalid-request tool: is not a known field/);
    expect(await refusal({}, "other")).toMatch(/^invalid-request definition/);
    expect(await listed(shop.admin)).toEqual([]);
  });

  it("can be repeated, and shares its request ids with actions", async () => {
    const { shop, request } = await shopWith();
    const replies = await Promise.all([1, 2, 3].map(() => request("takings", { request_id: "one" })));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
    expect(await listed(shop.admin)).toHaveLength(1);
    expect((await request("takings", { request_id: "one", version: 1 })).body.code).toBe("request-id-reused");
    await expect(shop.propose(refund(5), { request_id: "one" })).rejects.toThrow("request-id-reused");
    await shop.propose(refund(5), { request_id: "two" });
    expect((await request("takings", { request_id: "two" })).body.code).toBe("request-id-reused");
  });

  it("fails with the cause when the file does not fit the definition", async () => {
    const { run } = await shopWith(SALES.replace("price", "cost"));
    const report = await run();
    expect(report).toMatchObject({
      execution: "failed",
      release: "blocked",
      result: null,
      next: { step: "mend" },
    });
    expect(report.errors[0]?.message).toContain("price");
  });

  it("does not show among actions", async () => {
    const { shop, run } = await shopWith();
    const { id } = await run();
    expect((await shop.admin.call("GET /actions")).items).toEqual([]);
    expect((await shop.admin.call("GET /queue", { query: { view: "decided" } })).items).toEqual([]);
    expect((await shop.admin.call("GET /queue/counts")).has_actions).toBe(false);
    expect((await shop.admin.refused("GET /actions/{id}", { params: { id } })).code).toBe("not-found");
    expect((await shop.admin.send("POST /config/preview", { document: "default: deny" })).status).toBe(200);
    expect((await shop.observe(refund(5), { action_id: id })).body).toMatchObject({ action_id: null });
  });
});

describe("who sees a report", () => {
  it("is its agent and those who inspect, and its audience only once it is released", async () => {
    const { shop, run, release } = await shopWith();
    const [named, grouped, outsider, auditor] = [
      await shop.person(["reviewer"]),
      await shop.person(["reviewer"], ["board"]),
      await shop.person(["reviewer", "admin"]),
      await shop.person(["auditor"]),
    ];
    const callers = [shop.agent, auditor, named, grouped, outsider, await shop.key("other-bot")];
    const report = await run();
    const params = { id: report.id };
    const access = () =>
      Promise.all(
        callers.map(async (by) => [
          (await by.send("GET /reports/{id}", { params })).status,
          (await by.send("GET /reports/{id}/events", { params })).status,
          (await listed(by)).length,
        ]),
      );
    const [yes, no] = [
      [200, 200, 1],
      [404, 404, 0],
    ];
    expect(await access()).toEqual([yes, yes, no, no, no, no]);
    await release(report, { people: [named.id], groups: ["board"] });
    expect(await access()).toEqual([yes, yes, yes, yes, no, no]);
    expect((await shop.observer.send("GET /reports/{id}", { params })).status).toBe(403);
    expect((await (await newAccount(api)).agent.send("GET /reports/{id}", { params })).status).toBe(404);
  });
});

describe("release and delivery", () => {
  it("needs a manager, and an audience of the account's own", async () => {
    const { shop, run, release } = await shopWith();
    const [operator, stranger] = [
      await shop.person(["operator"]),
      await (await newAccount(api)).person(["manager"]),
    ];
    const report = await run();
    for (const by of [operator, shop.agent])
      expect((await release(report, { people: [operator.id] }, {}, by)).status).toBe(403);
    const { body } = await release(report, { people: [stranger.id], groups: ["nobody"] });
    expect(body.errors.map(({ path }: { path: string }) => path)).toEqual([
      "audience.people[0]",
      "audience.groups[0]",
    ]);
    expect((await release(report, {})).status).toBe(422);
  });

  it("is delivered by an opening and not by a read, and the counts follow", async () => {
    const { shop, run, release, read, open } = await shopWith();
    const reader = await shop.person(["reviewer"], ["board"]);
    const counts = async (by: ApiClient) =>
      Object.values(await by.call("GET /reports/counts")).map(({ count }) => count);
    const report = await run();
    expect(await counts(shop.admin)).toEqual([1, 0]);
    await release(report, { groups: ["board"] });
    expect([await counts(shop.admin), await counts(reader)]).toEqual([
      [0, 0],
      [0, 1],
    ]);
    expect(await read(report, reader)).toMatchObject({
      delivery: { state: "pending" },
      viewer: { opening_delivers: true },
    });
    expect((await open(report, reader)).delivery).toMatchObject({
      state: "delivered",
      delivered: { by: { id: reader.id } },
    });
    expect(await counts(reader)).toEqual([0, 0]);
    expect(
      await shop.admin.call("GET /reports/audiences", { query: { definition: "takings" } }),
    ).toMatchObject({
      groups: [{ name: "board", members: 1 }],
      last: { groups: ["board"] },
    });
  });

  it("goes to the desk when overdue, and leaves it on a receipt or a dismissal", async () => {
    const { shop, run, release } = await shopWith();
    const reader = await shop.person(["reviewer"]);
    const [mailed, dropped] = [await run(), await run()];
    for (const report of [mailed, dropped])
      await release(report, { people: [reader.id] }, { deliver_within: "1s" });
    const desk = async () => (await shop.admin.call("GET /desk")).items;
    await vi.waitFor(async () => expect(await desk()).toHaveLength(2), 20_000);
    expect((await desk())[0]).toMatchObject({
      kind: "undelivered",
      id: mailed.id,
      action_id: null,
      title: "Takings",
    });

    const body = { result: mailed.result?.receipt.result ?? "", recipient: reader.login.email.toUpperCase() };
    const delivery = await shop.observer.call("POST /reports/{id}/deliveries", {
      params: { id: mailed.id },
      body,
    });
    expect(delivery).toMatchObject({ state: "delivered", delivered: { how: "receipt", late: true } });
    await shop.admin.call("POST /reports/{id}/dismissal", {
      params: { id: dropped.id },
      body: { reason: "Not needed." },
    });
    expect(await desk()).toEqual([]);
    expect(await listed(shop.admin, { delivery: "dismissed" })).toEqual([dropped.id]);
  });
});

describe("staleness", () => {
  it.each(["data", "definition"])(
    "reaches the list after new %s, though nobody opens the report",
    async (what) => {
      const { shop, run, push, define } = await shopWith();
      const { id } = await run();
      await (what === "data" ? push(SALES_WITH_A_GAP) : define({ ...TAKINGS, title: "Income" }));
      await vi.waitFor(
        async () => expect(await listed(shop.admin, { release: "stale", q: "takings" })).toEqual([id]),
        20_000,
      );

      const graph = (seq: string) =>
        shop.admin.call("GET /reports/{id}/events/{seq}/graph", { params: { id, seq } });
      expect([(await graph("2")).status, (await graph("4")).status]).toEqual(["awaiting-review", "stale"]);
    },
  );
});

describe("a recheck", () => {
  const TAMPERING = {
    input: `INSERT INTO file_chunks SELECT id, 1, 'S4,K1,1,1' FROM files WHERE account_id = $1`,
    record: `WITH old AS (DELETE FROM contents WHERE part = 'result' AND case_id IN (SELECT id FROM cases WHERE account_id = $1) RETURNING *)
      INSERT INTO contents SELECT case_id, seq, part, salt, replace(body, '"100"', '"900"') FROM old`,
  };

  it.each(Object.entries(TAMPERING))("matches, until the stored %s is changed", async (of, sql) => {
    const { shop, run, events } = await shopWith();
    const report = await run();
    const recheck = () => shop.agent.call("POST /reports/{id}/rechecks", { params: { id: report.id } });
    expect(await recheck()).toMatchObject({ matches: true, caveat: expect.stringMatching(/true|truth/) });
    await api.runtime.pool.query(sql, [shop.id]);
    expect(await recheck()).toMatchObject({
      matches: false,
      comparisons: expect.arrayContaining([expect.objectContaining({ of, matches: false })]),
    });
    expect((await events(report)).slice(-2).map(({ data }) => data)).toMatchObject([
      { matches: true },
      { matches: false },
    ]);
  });
});

it("is kept from losing its limits by the database too", async () => {
  const { shop, run, release } = await shopWith(SALES_WITH_A_GAP);
  const report = await run();
  await release(report, { people: [(await shop.person(["reviewer"])).id] }, { limited: true });
  const strip = api.runtime.pool.query("UPDATE cases SET status = 'released' WHERE id = $1", [report.id]);
  await expect(strip).rejects.toThrow("keeps its limits");
});
