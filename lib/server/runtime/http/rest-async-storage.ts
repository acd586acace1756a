import { AsyncLocalStorage } from "node:async_hooks";
import type { Handler } from "./route-request";

const IDLE_MS = 1000;

/** Every storage that has been run since the last rest. React and Next make theirs where no one else can reach them. */
const active = new Set<AsyncLocalStorage<unknown>>();
// oxlint-disable-next-line typescript/unbound-method -- it is applied to its own instances below
const { run } = AsyncLocalStorage.prototype;

function runAndRemember(this: AsyncLocalStorage<unknown>, ...args: Parameters<typeof run>): unknown {
  active.add(this);
  return run.apply(this, args);
}

function rest(): void {
  for (const storage of active) storage.disable();
  active.clear();
}

/**
 * Before Node 24, an AsyncLocalStorage that has once run hooks every promise of the process, which costs the API a
 * tenth of its speed. Only pages use any, so they are switched off while no page is being served. A run switches
 * one on again.
 */
export function restingAsyncStorage(servePage: Handler): Handler {
  Object.assign(AsyncLocalStorage.prototype, { run: runAndRemember });
  let inHand = 0;
  const idle = setTimeout(() => inHand === 0 && rest(), IDLE_MS).unref();

  return async (request, response) => {
    inHand++;
    const closed = new Promise((resolve) => response.once("close", resolve));
    try {
      await servePage(request, response);
      await closed;
    } finally {
      inHand--;
      idle.refresh();
    }
  };
}
