import { expect, it, vi } from "vitest";
import { batched } from "./batch";

const doubling = () => vi.fn(async (inputs: number[]) => inputs.map((input) => input * 2));

it("sends calls that arrive together in bounded batches, and gives each its own answer", async () => {
  const run = doubling();
  const inputs = Array.from({ length: 40 }, (_, n) => n);
  expect(await Promise.all(inputs.map(batched(run)))).toEqual(inputs.map((n) => n * 2));
  expect(run.mock.calls.map(([batch]) => batch.length)).toEqual([32, 8]);
});

it("fails only the call that is at fault", async () => {
  const call = batched(async (inputs: number[]) =>
    inputs.includes(2) ? Promise.reject(new Error("two")) : inputs,
  );
  const settled = await Promise.allSettled([1, 2, 3].map(call));
  expect(settled.map((each) => each.value ?? each.reason.message)).toEqual([1, "two", 3]);
});

it("does not send again after an outage, since the batch may have been committed", async () => {
  const run = vi.fn().mockRejectedValue(new Error("Connection terminated unexpectedly"));
  const settled = await Promise.allSettled([1, 2].map(batched(run)));
  expect([settled.map(({ status }) => status), run.mock.calls.length]).toEqual([["rejected", "rejected"], 1]);
});

it("does not wait behind a batch that is stuck", async () => {
  const run = doubling().mockReturnValueOnce(new Promise(() => undefined));
  const call = batched(run);
  void call(1);
  await vi.waitUntil(() => run.mock.calls.length === 1);
  expect(await call(2)).toBe(4);
});

it("sends the next batch before it answers the last", async () => {
  const order: string[] = [];
  const call = batched(async (inputs: number[]) => {
    order.push(`sent ${inputs.join()}`);
    if (inputs.includes(1)) void call(2);
    return inputs;
  });
  order.push(`answered ${await call(1)}`);
  expect(order).toEqual(["sent 1", "sent 2", "answered 1"]);
});
