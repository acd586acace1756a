import { expect, it, onTestFinished, vi } from "vitest";
import { ROUTES } from "@/lib/contracts/routes";
import { exposeSignIn } from "@/lib/server/sign-in/expose-sign-in";
import { newAccount, refund } from "@/test/account";
import { startApi } from "@/test/api";
import { capturedLog } from "@/test/captured-log";
import { createTestDatabase } from "@/test/database";
import { OWNER } from "@/test/sign-in";
import { silencingProxy } from "@/test/silencing-proxy";

const PATIENTLY = 60_000;

/** These read nothing, or refuse an empty body first. */
const NEED_NO_DATABASE = [
  "GET /jwks",
  "GET /openapi.json",
  "GET /sign-in-methods",
  "POST /password-links/inspect",
  "POST /password-links/redeem",
  "POST /setup",
];

async function waitingAgent(databaseUrl?: string) {
  const { log, entries } = capturedLog();
  const api = await startApi({ databaseUrl, log });
  onTestFinished(api.stop);
  const shop = await newAccount(api);
  const action = await shop.propose(refund(240));
  const waiter = shop.agent.send("GET /actions/{id}", { params: action, query: { wait: "60s" } });
  await vi.waitUntil(() => api.runtime.wakeups.countWaiters() === 1, PATIENTLY);
  const failures = () => entries().filter(({ level }) => level === "error");
  return { api, shop, action, waiter, failures };
}

it("answers 503 on every route while the database is frozen, and recovers by itself", async () => {
  const proxy = await silencingProxy(await createTestDatabase());
  const { api, shop, action, waiter, failures } = await waitingAgent(proxy.url);
  proxy.silenceAll();

  const underWay = await Promise.all([waiter, shop.approve(action), shop.publish("orders/1", "1")]);
  expect(underWay.map(({ status }) => status)).toEqual([503, 503, 503]);

  const answered: string[] = [];
  for (const name of Object.keys(ROUTES)) {
    const [method, path] = name.replace(/\{\w+\}/g, "1").split(" ");
    const { status } = await shop.admin.raw(method, path, method === "GET" ? undefined : "{}");
    if (status !== 503) answered.push(name);
  }
  expect(answered.sort()).toEqual(NEED_NO_DATABASE);
  exposeSignIn(api.runtime);
  expect(await globalThis.obligoSignIn?.signIn({ ...OWNER, address: null })).toMatchObject({
    refusal: { code: "unavailable" },
  });

  proxy.resume();
  await vi.waitFor(async () => expect((await shop.approve(action)).status).toBe(200), PATIENTLY);
  expect(failures()).toEqual([]);
});

it("finishes with a waiter that was cut off before it closes the database", async () => {
  const { api, waiter, failures } = await waitingAgent();
  await Promise.allSettled([waiter, api.stop()]);
  await vi.waitUntil(() => api.runtime.wakeups.countWaiters() === 0, PATIENTLY);
  await api.runtime.inHand.finished();
  expect(failures()).toEqual([]);
});
