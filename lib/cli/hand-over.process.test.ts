import { expect, it, onTestFinished, vi } from "vitest";
import { createClient } from "@/lib/sdk";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";
import { apiClient } from "@/test/api-client";
import { inOrderBehindFence } from "@/test/barrier";
import { startFlakyProxy } from "@/test/flaky-proxy";
import { healthOf, serverForTest } from "@/test/server-for-test";

const TOKEN = "a-token-only-for-these-tests";
const staying = useApi();

it("hands its waiters to another process, and finishes what it has in hand, after its health has said so", async () => {
  const { databaseUrl, runtime } = staying;
  const leaving = await serverForTest({
    env: {
      DATABASE_URL: databaseUrl,
      OBLIGO_SECRET: runtime.secret,
      OBLIGO_STOP_DELAY_SECONDS: "2",
      OBLIGO_METRICS_TOKEN: TOKEN,
    },
  });
  let upstream = leaving.url;
  const proxy = await startFlakyProxy(() => upstream);
  onTestFinished(proxy.stop);

  const shop = await newAccount(staying);
  const [awaited, inHand] = [await shop.propose(refund(1)), await shop.propose(refund(2))];
  await shop.approve(inHand);
  const onTransientError = vi.fn();
  const client = createClient({ url: proxy.url, key: shop.agent.key });
  const waits = Array.from({ length: 20 }, () => client.wait(awaited.id, { onTransientError }));
  const metrics = () => fetch(`${leaving.url}/metrics`, { headers: { authorization: `Bearer ${TOKEN}` } });
  await vi.waitFor(
    async () => expect(await (await metrics()).text()).toContain("\nobligo_waiters 20\n"),
    20_000,
  );

  let exited: Promise<number | null>;
  async function meanwhile() {
    exited = leaving.kill("SIGTERM");
    await vi.waitUntil(async () => (await healthOf(leaving)) === 503, { timeout: 20_000, interval: 10 });
    upstream = staying.url;
    await vi.waitUntil(() => runtime.wakeups.countWaiters() === 20, 20_000);
    await expect(healthOf(leaving)).rejects.toThrow("fetch failed");
  }
  const barrier = { databaseUrl, account: shop.id, fence: "account", meanwhile };
  const [started] = await inOrderBehindFence(barrier, () =>
    shop.start(inHand, "attempt-1", apiClient(proxy.url, shop.agent.headers)),
  );
  expect([started.body.status, await exited]).toEqual(["executing", 0]);

  await shop.approve(awaited);
  expect((await Promise.all(waits)).map(({ status }) => status)).toEqual(Array(20).fill("authorized"));
  expect(onTransientError).not.toHaveBeenCalled();
  expect(leaving.output()).not.toMatch(/"level":"(error|warn)"/);
});
