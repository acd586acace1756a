import { Webhook } from "standardwebhooks";
import { expect, it, vi } from "vitest";
import { NOTIFICATION_LIMITS } from "@/lib/contracts/notification-limits";
import { newAccount, refund } from "@/test/account";
import { channelsOf, useNotifying } from "@/test/notifying";
import { createLog } from "../runtime/log";
import { readOutboundSettings } from "./outbound-settings";
import { pruneDeliveries } from "./prune-deliveries";
import { routeCheckpoint } from "./routing/route-checkpoint";
import { sendDue } from "./sending/send-due";

const { api, sql, route, send, flush, pass } = useNotifying();
const REVIEWS = { topic: "review" } as const;
const verify = (secret: string, { body, headers }) => new Webhook(secret).verify(body, headers);

async function setUp() {
  const account = await newAccount(api, {
    rules: [{ id: "small", when: "payload.amount < 10", effect: "allow" }],
  });
  return { account, ...channelsOf(account) };
}

it("writes to the outbox only for what needs a person, in an account with a route", async () => {
  const { account, webhook } = await setUp();
  await account.propose(refund(100));
  await webhook(REVIEWS);
  const allowed = await account.propose(refund(1));
  await account.start(allowed);
  await account.report(allowed, "unknown");
  const held = await account.propose(refund(200));
  await account.approve(held);
  expect((await sql("SELECT topic, about FROM notification_outbox")).rows).toEqual([
    { topic: "review", about: held.id },
  ]);
});

it("signs as the library verifies, with both secrets during a rotation", async () => {
  const { account, webhook, deliveries } = await setUp();
  const hook = await webhook(REVIEWS);
  const rotate = async (overlap: string) =>
    (
      await account.admin.call("POST /notification-channels/{id}/rotations", {
        params: hook.params,
        body: { overlap },
      })
    ).secret;
  async function acceptedBy(...secrets: string[]) {
    await account.admin.call("POST /notification-channels/{id}/tests", { params: hook.params });
    await send();
    return secrets.filter((secret) => {
      try {
        return verify(secret, hook.requests.at(-1));
      } catch {
        return false;
      }
    });
  }

  const { id } = await account.propose(refund(100));
  await flush();
  expect(verify(hook.secret, hook.requests[0])).toMatchObject({
    type: "review.pending",
    data: {
      stage: "first",
      open: true,
      url: `${api.url}/review?account=${account.id}&action=${id}`,
      case: { id, target: "order:A-1" },
    },
  });
  expect(await deliveries()).toMatchObject([
    { id: hook.requests[0].headers["webhook-id"], status: "delivered" },
  ]);

  const second = await rotate("1h");
  expect(await acceptedBy(hook.secret, second)).toEqual([hook.secret, second]);
  await sql("UPDATE notification_channels SET old_secret_until = old_secret_until - interval '1 hour'");
  expect(await acceptedBy(hook.secret, second)).toEqual([second]);
  const third = await rotate("0s");
  expect(await acceptedBy(second, third)).toEqual([third]);
});

it("tries a receiver that is down for a day under one id, and loses nothing even after that", async () => {
  const { account, webhook, deliveries, list } = await setUp();
  const logged: string[] = [];
  api.runtime.log = createLog("debug", { write: (line) => void logged.push(line) });
  const hook = await webhook(REVIEWS);
  hook.down = true;
  await account.propose(refund(100));
  await flush();
  await send();
  expect(await list()).toMatchObject([
    { failing: { detail: expect.stringContaining("cut") }, pending: { count: 1 } },
  ]);
  for (const waitMs of NOTIFICATION_LIMITS.retryMs) await pass(`${waitMs} milliseconds`).then(send);
  const [givenUp] = await deliveries();
  expect(givenUp).toMatchObject({ status: "failed", attempts: 10 });

  await account.propose(refund(200));
  await flush();
  hook.down = false;
  await pass("5 seconds").then(send);
  expect(await list()).toMatchObject([{ failing: null, pending: { count: 0 }, failed: { count: 1 } }]);
  expect(
    await account.admin.call("POST /notification-channels/{id}/redeliveries", {
      params: hook.params,
      body: {},
    }),
  ).toEqual({ queued: 1 });
  await send();
  expect(hook.requests.map(({ headers }) => headers["webhook-id"])).toEqual(
    (await deliveries()).map(({ id }) => id),
  );

  const kept = await sql(
    "SELECT c::text FROM notification_channels c UNION ALL SELECT data FROM account_events",
  );
  expect(logged.join()).toContain("is failing");
  for (const secret of ["zqtoken", hook.secret.slice(6)])
    expect(JSON.stringify([kept.rows, logged, await list(), await deliveries()])).not.toContain(secret);

  await sql(`UPDATE notification_deliveries SET created_at = now() - interval '31 days'`);
  await sql(`UPDATE notification_deliveries SET tried_at = created_at WHERE id = '${givenUp.id}'`);
  await pruneDeliveries(api.runtime);
  expect(await deliveries()).toHaveLength(1);
});

it("lets no silent receiver hold up another, and sends each message once from several processes", async () => {
  const { account, webhook, deliveries } = await setUp();
  const silent = await webhook(REVIEWS);
  silent.answer = () => {};
  await account.propose(refund(100));
  await route();
  const stopping = new AbortController();
  const senders = [1, 2, 3].map(() => sendDue(api.runtime, stopping.signal));
  await vi.waitUntil(() => silent.requests.length > 0, { timeout: 60_000 });

  const live = await webhook(REVIEWS);
  for (let n = 0; n < 7; n++) await account.propose(refund(200 + n));
  await Promise.all([route(), route(), route()]);
  await Promise.all([send(), send(), send()]);
  await vi.waitUntil(async () => (await deliveries(live.id)).every(({ status }) => status === "delivered"), {
    timeout: 60_000,
  });
  stopping.abort();
  await Promise.all(senders);
  expect([live.requests.length, silent.requests.length]).toEqual([7, 1]);
  expect((await deliveries(silent.id)).map(({ status, attempts }) => [status, attempts])).toEqual(
    Array(8).fill(["pending", 0]),
  );
});

it("checks the address at each delivery, and says when the server's secret has changed", async () => {
  const { account, webhook, list } = await setUp();
  const hook = await webhook();
  async function failureWith(changes: object) {
    await account.admin.call("POST /notification-channels/{id}/tests", { params: hook.params });
    await sendDue({ ...api.runtime, ...changes }, new AbortController().signal);
    return (await list())[0].failing.detail;
  }
  const settings = { ...api.runtime.settings, outbound: readOutboundSettings({}) };
  expect(await failureWith({ settings })).toContain("OBLIGO_WEBHOOK_NETWORKS");
  expect(await failureWith({ secret: "another-secret-altogether" })).toContain("another OBLIGO_SECRET");
  expect(hook.requests).toEqual([]);
});

it("says nothing of a case that was erased while its message waited", async () => {
  const { account, webhook, deliveries } = await setUp();
  const hook = await webhook(REVIEWS);
  const action = await account.propose(refund(100));
  await route();
  await account.reject(action);
  await account.admin.call("POST /erasures", {
    body: { subject: { kind: "case", id: action.id }, reason: "Asked for." },
  });
  await send();
  expect([hook.requests, await deliveries()]).toMatchObject([
    [],
    [{ status: "skipped", detail: expect.stringContaining("erased") }],
  ]);
});

it("sends the log's checkpoint when it has grown, at most once in the interval", async () => {
  const { account, webhook } = await setUp();
  const hook = await webhook({ topic: "checkpoint", every: "1h" });
  async function seal() {
    const { checkpoint } = await account.admin.call("GET /log/checkpoint");
    await Promise.all([routeCheckpoint(api.runtime), routeCheckpoint(api.runtime)]);
    await send();
    return checkpoint;
  }
  const anHourPasses = () =>
    sql("UPDATE notification_routes SET quiet_until = quiet_until - interval '1 hour'");

  const first = await seal();
  await account.propose(refund(1));
  await seal();
  await account.propose(refund(2));
  await anHourPasses();
  const third = await seal();
  await anHourPasses().then(seal);
  expect(hook.bodies().map(({ type, data }) => [type, data.checkpoint])).toEqual(
    [first, third].map((note) => ["log.checkpoint", note]),
  );
});

it("refuses a route that only repeats another, however it is spelt", async () => {
  const { account, webhook, addRoute } = await setUp();
  const body = {
    topic: "review",
    channel: (await webhook()).id,
    risks: ["low", "high"],
    remind_before: "1h",
  };
  const [first, other] = [await addRoute(body), await addRoute({ ...body, risks: ["low"] })];
  const again = { ...body, risks: ["high", "low"], remind_before: "60m" };
  const replace = ({ id }) =>
    account.admin.send("PUT /notification-routes/{id}", { params: { id }, body: again });
  expect((await account.admin.refused("POST /notification-routes", { body: again })).code).toBe("conflict");
  expect([(await replace(other)).status, (await replace(first)).status]).toEqual([409, 200]);
});

it("refuses routes and channels that make no sense, and keeps accounts apart", async () => {
  const [{ account, webhook, slack, addRoute }, other] = [await setUp(), await setUp()];
  const [hook, room] = [await webhook(), await slack()];
  const faults = async (body, by = account) =>
    (await by.admin.refused("POST /notification-routes", { body })).errors.map(({ path }) => path);
  expect(await faults({ topic: "report", channel: hook.id, rules: ["a"], roles: ["admin"] })).toEqual([
    "rules",
    "roles",
  ]);
  expect(await faults({ topic: "checkpoint", channel: hook.id })).toEqual(["every"]);
  expect(await faults({ topic: "checkpoint", channel: room.id, every: "1h" })).toEqual(["channel"]);
  expect(await faults({ ...REVIEWS, channel: hook.id }, other.account)).toEqual(["channel"]);
  expect(
    (await other.account.admin.refused("POST /notification-channels/{id}/tests", { params: hook.params }))
      .status,
  ).toBe(404);

  const saved = await addRoute({
    ...REVIEWS,
    channel: hook.id,
    rules: ["small"],
    operations: ["refund.craete"],
    escalate: { after: "1h", channel: room.id },
  });
  expect(saved.warnings).toEqual([
    "The config has no review rule named small.",
    "Neither the config nor a recent case has the operation refund.craete.",
  ]);
  const remove = () => account.admin.send("DELETE /notification-channels/{id}", { params: room.params });
  expect((await remove()).status).toBe(409);
  await account.admin.call("PUT /notification-routes/{id}", {
    params: { id: saved.id },
    body: { ...REVIEWS, channel: hook.id },
  });
  expect((await remove()).status).toBe(200);

  await account.admin.call("PATCH /notification-channels/{id}", {
    params: hook.params,
    body: { url: room.url },
  });
  await account.propose(refund(100));
  await flush();
  expect([hook.requests.length, room.requests.length]).toEqual([0, 1]);
});
