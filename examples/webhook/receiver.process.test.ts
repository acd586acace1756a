import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import pg from "pg";
import { expect, it, onTestFinished, vi } from "vitest";
import { routeOutbox } from "@/lib/server/notifications/routing/route-outbox";
import { sendDue } from "@/lib/server/notifications/sending/send-due";
import { newAccount, refund } from "@/test/account";
import { startApi } from "@/test/api";
import { testDatabaseEnv } from "@/test/database";
import { channelsOf } from "@/test/notifying";
import { LOOPBACK_WEBHOOKS } from "@/test/receivers";
import { serverForTest } from "@/test/server-for-test";

const PATIENTLY = { timeout: 120_000 };

async function startExample(WEBHOOK_SECRET: string) {
  const child = spawn(process.execPath, [join(import.meta.dirname, "receiver.mjs")], {
    env: { WEBHOOK_SECRET, PORT: "0" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill());
  const url = String(await once(child.stdout, "data")).trim();
  const lines: string[] = [];
  child.stdout.on("data", (chunk) => lines.push(...String(chunk).trim().split("\n")));
  return { url, lines };
}

it("hears of every review, though the server was killed while sending one and before routing another", async () => {
  const env = await testDatabaseEnv();
  const server = await serverForTest({ env: { ...env, ...LOOPBACK_WEBHOOKS } });
  const account = await newAccount(server);
  const silent = await channelsOf(account).webhook({ topic: "review" });
  silent.answer = () => {};
  const inFlight = await account.propose(refund(1));
  await vi.waitUntil(() => silent.requests.length > 0, PATIENTLY);
  const example = await startExample(silent.secret);
  await account.admin.call("PATCH /notification-channels/{id}", {
    params: silent.params,
    body: { url: example.url },
  });

  // Routing waits for this lock, so the second review is committed and nothing more.
  const db = new pg.Client(env.DATABASE_URL);
  await db.connect();
  onTestFinished(() => db.end());
  await db.query("BEGIN; SELECT FROM notification_routes FOR UPDATE");
  const committed = await account.propose(refund(2));
  await server.kill("SIGKILL");
  await db.query(
    "UPDATE notification_channels SET lease_until = lease_until - interval '15 seconds'; COMMIT",
  );

  const next = await startApi({ databaseUrl: env.DATABASE_URL, env: LOOPBACK_WEBHOOKS, sweeper: false });
  onTestFinished(next.stop);
  const runtime = { ...next.runtime, secret: env.OBLIGO_SECRET };
  await routeOutbox(runtime);
  await sendDue(runtime, new AbortController().signal);
  await vi.waitUntil(() => example.lines.length === 2, PATIENTLY);
  expect(example.lines.sort()).toEqual(
    [inFlight, committed].map(
      ({ id }) => `review.pending ${next.url}/review?account=${account.id}&action=${id}`,
    ),
  );

  const { body, headers } = silent.requests[0];
  const signed = Object.entries(headers).filter(([name]) => name.startsWith("webhook-"));
  const replay = async (body: string) =>
    (await fetch(example.url, { method: "POST", headers: signed, body })).status;
  expect([await replay(body), await replay(body.replace("true", "false"))]).toEqual([204, 401]);
});
