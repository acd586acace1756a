import { AsyncLocalStorage } from "node:async_hooks";
import { EventEmitter } from "node:events";
import { afterEach, expect, it, vi } from "vitest";
import { restingAsyncStorage } from "./rest-async-storage";

const original = Object.getOwnPropertyDescriptor(AsyncLocalStorage.prototype, "run");
afterEach(() => {
  vi.useRealTimers();
  Object.defineProperty(AsyncLocalStorage.prototype, "run", original);
});

it("switches a storage off only once no page has been in hand for a while, and on again for the next", async () => {
  vi.useFakeTimers();
  const storage = new AsyncLocalStorage();
  const disable = vi.spyOn(storage, "disable");
  const serve = restingAsyncStorage((request) =>
    storage.run(request.url, async () => {
      await request.rendering;
      request.seen = storage.getStore();
    }),
  );

  for (const url of ["/first", "/second"]) {
    disable.mockClear();
    const request = { url, rendering: new Promise((resolve) => setTimeout(resolve, 5000)) };
    const response = new EventEmitter();
    const serving = serve(request, response);
    await vi.advanceTimersByTimeAsync(10_000);
    expect([request.seen, disable.mock.calls.length]).toEqual([url, 0]);

    response.emit("close");
    await serving;
    await vi.advanceTimersByTimeAsync(1000);
    expect(disable).toHaveBeenCalledOnce();
  }
});
