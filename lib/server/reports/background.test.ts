// Without the sweeper, so that each test decides when the background runs.
import { describe, expect, it, vi } from "vitest";
import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import { newAccount } from "@/test/account";
import { startApi, useApi } from "@/test/api";
import { apiClient } from "@/test/api-client";
import { inOrderBehindFence } from "@/test/barrier";
import { reporting, SALES, SALES_WITH_A_GAP, TAKINGS } from "@/test/reporting";
import { OWNER } from "@/test/sign-in";
import { ACCOUNT_FENCE, datasetFence } from "../store/fences";
import { computeNext } from "./compute-next";
import { runSchedules } from "./run-schedules";

const api = useApi({ sweeper: false });
const compute = (id: string, signal = new AbortController().signal) => computeNext(api.runtime, signal, id);
const params = { name: "takings" };

async function shopWith() {
  const shop = await newAccount(api);
  const reports = reporting(shop);
  await reports.push(SALES);
  await reports.define();
  const look = (id: string) => shop.admin.call("GET /reports/{id}", { params: { id } });
  const triggers = async () => (await shop.admin.call("GET /reports")).items.map(({ trigger }) => trigger);
  return { shop, look, triggers, ...reports };
}

describe("definitions", () => {
  it("belong to managers, keep their version while equal, and are not saved over a colleague's", async () => {
    const { shop, define } = await shopWith();
    const document = JSON.stringify({ ...TAKINGS, title: "Income" });
    for (const by of [shop.agent, shop.observer, await shop.person(["admin", "operator"])])
      expect((await by.send("PUT /definitions/{name}", { params, document })).status).toBe(403);

    expect(
      await shop.admin.call("PUT /definitions/{name}", {
        params,
        document: `# Why\n${JSON.stringify(TAKINGS)}`,
      }),
    ).toMatchObject({
      version: 1,
      source: expect.stringContaining("# Why"),
    });
    expect((await define({ ...TAKINGS, title: "Sales" })).version).toBe(2);
    for (const base_version of [0, 1])
      expect(
        (await shop.admin.refused("PUT /definitions/{name}", { params, query: { base_version }, document }))
          .code,
      ).toBe("conflict");
    await expect(define(TAKINGS, "new")).rejects.toThrow(/422.*name/);
    const { items } = await shop.agent.call("GET /definitions/{name}/versions", { params });
    expect(items.map((each) => each.document.title)).toEqual(["Sales", "Takings"]);
    await expect(
      define({ ...TAKINGS, measures: [{ id: "x", from: "sales", tool: "shell" }] }),
    ).rejects.toThrow(/422.*tool/);
  });

  it("can be tried on the current data without storing anything", async () => {
    const { shop, triggers } = await shopWith();
    const trial = (document: object) =>
      shop.admin.call("POST /definitions/trials", { document: JSON.stringify(document) });
    expect((await trial(TAKINGS)).result?.measures).toMatchObject([{ value: "100" }]);
    const misfit = await trial(JSON.parse(JSON.stringify(TAKINGS).replaceAll("price", "cost")));
    expect(misfit).toMatchObject({ result: null, errors: [{ message: expect.stringContaining("cost") }] });
    expect(await triggers()).toEqual([]);
  });
});

describe("computing", () => {
  it("leaves a report to the process that holds its lease, and takes it over once that lapses", async () => {
    const { request, look } = await shopWith();
    const { id } = (await request()).body;
    const leaseUntil = (ms: number) =>
      api.runtime.prisma.report.update({
        where: { caseId: id },
        data: { leaseUntil: new Date(Date.now() + ms) },
      });
    await leaseUntil(3_600_000);
    expect(await compute(id)).toBe(false);
    await leaseUntil(-60_000);
    expect([await compute(id), await compute(id)]).toEqual([true, false]);
    expect((await look(id)).execution).toBe("completed");
  });

  it("hands a report back uncounted when the server stops", async () => {
    const { request } = await shopWith();
    const { id } = (await request()).body;
    expect(await compute(id, AbortSignal.abort())).toBe(false);
    expect(await api.runtime.prisma.report.findUnique({ where: { caseId: id } })).toMatchObject({
      execution: "running",
      tries: 0,
      leaseUntil: null,
    });
  });

  it("fails a report whose computation keeps breaking off", async () => {
    const { request, look } = await shopWith();
    const { id } = (await request()).body;
    vi.spyOn(api.runtime.computer, "run").mockRejectedValue(new Error("Worker exited unexpectedly"));
    for (let tries = 0; tries < 3; tries++) await expect(compute(id)).rejects.toThrow("exited");
    await compute(id);
    expect(await look(id)).toMatchObject({
      execution: "failed",
      errors: [{ message: expect.stringContaining("broke off 3 times") }],
    });
  });

  it("refuses more runs than the limit while they wait", async () => {
    const { request } = await shopWith();
    for (let made = 0; made < REPORT_LIMITS.unfinishedRuns; made += 10)
      await Promise.all(Array.from({ length: 10 }, () => request()));
    expect((await request()).status).toBe(429);
  });
});

describe("a schedule", () => {
  it("makes one report for all the times that it missed, however many processes look", async () => {
    const { shop, triggers } = await shopWith();
    const body = { cron: "0 7 * * *", time_zone: "Asia/Tokyo" };
    const { version, schedule } = await shop.admin.call("PUT /definitions/{name}/schedule", { params, body });
    expect([version, schedule.next_at?.slice(11, 16)]).toEqual([1, "22:00"]);
    await runSchedules(api.runtime);
    expect(await triggers()).toEqual([]);

    await api.runtime.prisma.definition.updateMany({
      where: { accountId: shop.id },
      data: { nextAt: new Date("2020-01-01") },
    });
    await Promise.all([runSchedules(api.runtime), runSchedules(api.runtime)]);
    await runSchedules(api.runtime);
    expect(await triggers()).toEqual(["schedule"]);
    const { next_at } = (await shop.admin.call("GET /definitions/{name}", { params })).schedule;
    expect(Date.parse(next_at ?? "")).toBeGreaterThan(Date.now());
  });

  it("runs on each real change, and not when the same file is pushed again", async () => {
    const { shop, triggers, push, declare, define } = await shopWith();
    await shop.admin.call("PUT /definitions/{name}/schedule", { params, body: { on_change: true } });
    const outage = () => declare({ coverage: { status: "unavailable" } });
    const counts = [];
    for (const change of [
      () => push(SALES_WITH_A_GAP),
      () => push(SALES_WITH_A_GAP),
      () => push(SALES, {}, "unrelated"),
      outage,
      outage,
      () => push(SALES_WITH_A_GAP),
      () => define({ ...TAKINGS, title: "Income" }),
    ]) {
      await change();
      await Promise.all([runSchedules(api.runtime), runSchedules(api.runtime)]);
      counts.push((await triggers()).length);
    }
    expect(counts).toEqual([1, 1, 1, 2, 2, 3, 4]);
  });
});

describe("a release that has read the old state", () => {
  it.each([
    ["new data", datasetFence("sales")],
    ["a new definition", ACCOUNT_FENCE],
  ])("does not succeed once %s is acknowledged, on another process", async (_, fence) => {
    const { shop, request, look, push, define, release } = await shopWith();
    const reader = await shop.person(["reviewer"]);
    const { id } = (await request()).body;
    await compute(id);
    const report = await look(id);

    const second = await startApi({ databaseUrl: api.databaseUrl, sweeper: false });
    const there = apiClient(second.url, await second.signIn(OWNER), shop.id);
    const [, released] = await inOrderBehindFence<unknown>(
      { databaseUrl: api.databaseUrl, account: shop.id, fence },
      () => (fence === ACCOUNT_FENCE ? define({ ...TAKINGS, title: "Income" }) : push(SALES_WITH_A_GAP)),
      () => release(report, { people: [reader.id] }, {}, there),
    ).finally(second.stop);
    expect(released).toMatchObject({ status: 409, body: { detail: expect.stringContaining("stale") } });
    expect(await look(id)).toMatchObject({ release: "stale", released: null });
  });
});
