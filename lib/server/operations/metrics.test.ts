import { expect, it, onTestFinished, vi } from "vitest";
import { newAccount, refund } from "@/test/account";
import { startApi, useApi } from "@/test/api";
import { inOrderBehindFence } from "@/test/barrier";
import { createLog } from "../runtime/log";

const TOKEN = "a-token-only-for-these-tests";
const api = useApi({ env: { OBLIGO_METRICS_TOKEN: TOKEN }, log: createLog("silent") });

const ask = (url: string, token: string) =>
  fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${token}` } });

/** Each series of Obligo's own, by its name and labels. */
async function scrape() {
  const text = await (await ask(api.url, TOKEN)).text();
  return Object.fromEntries(
    [...text.matchAll(/^obligo_(.+) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]),
  );
}

it("is off without a token, and takes no other credential", async () => {
  const plain = await startApi({ databaseUrl: api.databaseUrl, sweeper: false, owner: false });
  onTestFinished(plain.stop);
  const { agent } = await newAccount(api);
  const replies = [
    ask(plain.url, TOKEN),
    ask(api.url, agent.key),
    fetch(`${api.url}/metrics`),
    ask(api.url, TOKEN),
  ];
  expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([404, 401, 401, 200]);
});

it("counts requests, waiters, stale saves and what waits, under labels that no caller chooses", async () => {
  const shop = await newAccount(api);
  const [raced, awaited] = [await shop.propose(refund(1)), await shop.propose(refund(2))];
  await shop.approve(raced);
  const barrier = { databaseUrl: api.databaseUrl, account: shop.id, fence: "account" };
  const [first] = await inOrderBehindFence(
    barrier,
    () => shop.start(raced),
    () => shop.start(raced, "attempt-2"),
  );
  await shop.report(raced, "unknown", first.status === 200 ? "attempt-1" : "attempt-2");
  await shop.observe(refund(3, "never-proposed"));
  await shop.agent.raw("GET", `/${shop.id}`);
  const waiting = shop.agent.send("GET /actions/{id}", { params: awaited, query: { wait: "60s" } });

  await vi.waitFor(async () => expect((await scrape()).waiters).toBe(1), 20_000);
  const series = await scrape();
  expect(series).toMatchObject({
    'requests_total{route="POST /actions",status="201"}': 2,
    'requests_total{route="POST /actions/{id}/start",status="409"}': 1,
    'request_duration_seconds_count{route="POST /actions/{id}/start"}': 2,
    'requests_total{route="unknown",status="404"}': 1,
    'backlog{kind="open_reviews"}': 1,
    'backlog{kind="unresolved_actions"}': 1,
    'backlog{kind="open_incidents"}': 1,
    'chore_failures_total{chore="Timers"}': 0,
    database_up: 1,
  });
  for (const name of [
    "stale_saves_total",
    'backlog_oldest_seconds{kind="open_reviews"}',
    'chore_last_success_timestamp_seconds{chore="Timers"}',
  ])
    expect(series[name], name).toBeGreaterThan(0);
  expect(series['pool_connections{state="idle"}'] + series['pool_connections{state="busy"}']).toBeGreaterThan(
    0,
  );
  expect(Object.keys(series).join()).not.toMatch(new RegExp([shop.id, raced.id, shop.agent.id].join("|")));
  await Promise.all([shop.approve(awaited), waiting]);
});

it("shows failing chores, and no backlog in place of an empty one, when the database cannot be read", async () => {
  await api.runtime.pool.query("ALTER TABLE cases RENAME TO lost_cases");
  await vi.waitFor(
    async () => expect((await scrape())['chore_failures_total{chore="Timers"}']).toBeGreaterThan(0),
    20_000,
  );
  const series = await scrape();
  expect(series.database_up).toBe(0);
  expect(Object.keys(series).filter((name) => name.startsWith("backlog"))).toEqual([]);
});
