import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { createBacklog } from "./backlog";
import { createPool } from "./pool";
import { createRereads } from "./rereads";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const SETTINGS = { retryMs: 1000, maxRetryMs: 4000 };

it("doubles the pause for work that stays listed, up to the longest", async () => {
  const backlog = createBacklog(SETTINGS);
  const [pool, triedAt, began] = [createPool(1), [], Date.now()];
  for (let second = 0; second < 12; second++) {
    backlog.offer({ key: "stuck", pool, job: async () => void triedAt.push((Date.now() - began) / 1000) });
    await vi.advanceTimersByTimeAsync(1000);
  }
  expect(triedAt).toEqual([0, 1, 3, 7, 11]);
});

it("lets new work and retries take turns, and skips what is no longer listed", async () => {
  const backlog = createBacklog(SETTINGS);
  const [pool, tried] = [createPool(1), []];
  const offer = (...keys) =>
    keys.forEach((key) => backlog.offer({ key, pool, job: async () => void tried.push(key) }));
  offer("a", "b", "c", "d");
  await vi.advanceTimersByTimeAsync(1000);
  tried.length = 0;

  offer("a", "b", "c", "d", "new-1", "new-2", "met");
  backlog.keepOnly(new Set(["a", "b", "c", "d", "new-1", "new-2"]));
  await vi.advanceTimersByTimeAsync(0);
  expect(tried).toEqual(["a", "b", "new-1", "c", "new-2", "d"]);
});

it("rereads a ref until its time is up, and the others while one hangs", async () => {
  const rereads = createRereads({ rereadMs: 1000, rereadForMs: 3500 });
  const read = vi.fn(async (ref) => ref === "hangs" && new Promise(() => {}));
  rereads.remember("hangs");
  rereads.remember("fine");
  void rereads.run(createPool(2), read, new AbortController().signal);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(read.mock.calls.flat()).toEqual(["hangs", "fine", "fine", "fine"]);
});
