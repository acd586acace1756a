import { expect, it, onTestFinished, vi } from "vitest";
import { createClient } from "@/lib/sdk";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";
import { capturedLog } from "@/test/captured-log";
import { createKeyLimiter } from "./key-limiter";
import { readOperationSettings } from "./operation-settings";

const { log, entries } = capturedLog();
const api = useApi({ env: { OBLIGO_KEY_RATE_LIMIT: "1" }, log, sweeper: false });

it("turns away a key that is over its limit, but not its outcomes, other keys or people", async () => {
  const shop = await newAccount(api, { default: "allow" });
  const other = await shop.key("other-bot");
  const action = await shop.propose(refund(1));
  await shop.start(action);
  const replies = await Promise.all(
    Array.from({ length: 30 }, () => shop.agent.send("GET /actions/{id}", { params: action })),
  );

  const limited = replies.find(({ status }) => status === 429);
  expect(limited.body).toMatchObject({
    code: "rate-limited",
    detail: expect.stringContaining("10 requests in 10 seconds"),
  });
  expect(limited.headers.get("retry-after")).toMatch(/^([1-9]|10)$/);
  expect(entries().filter(({ level }) => level === "warn")).toMatchObject([
    { key: shop.agent.id, account: shop.id },
  ]);

  // The client gives up at once, rather than try again sooner than it was told to.
  const counted = vi.fn(fetch);
  const client = createClient({ url: api.url, key: shop.agent.key, retryForMs: 900, fetch: counted });
  await expect(client.get(action.id)).rejects.toMatchObject({ code: "rate-limited", transient: true });
  expect(counted).toHaveBeenCalledOnce();

  expect((await shop.report(action, "succeeded")).body.status).toBe("completed");
  expect((await shop.propose(refund(2), {}, other)).status).toBe("authorized");
  await Promise.all(Array.from({ length: 11 }, () => shop.read(action)));
});

it("by default lets a key make 100,000 requests in a window, and begins afresh when it said it would", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const key = { id: "key_1", account: "shop" };
  const limit = createKeyLimiter(readOperationSettings({}).keyRate, log);
  let refused = 0;
  for (let n = 0; n < 100_000; n++) if (await limit(key, "POST /actions")) refused++;
  expect(refused).toBe(0);

  vi.advanceTimersByTime(2500);
  expect((await limit(key, "POST /actions")).refusal.retryAfterSeconds).toBe(8);
  vi.advanceTimersByTime(8000);
  expect(await limit(key, "POST /actions")).toBeUndefined();
  expect(await createKeyLimiter(0, log)(key, "POST /actions")).toBeUndefined();
});
