import { onTestFinished, vi } from "vitest";
import { createClient, createObserver, type FailedWork, type ObserverOptions } from "@/lib/sdk";
import { newAccount, type Server } from "./account";
import { startFlakyProxy } from "./flaky-proxy";

const CONFIG = `
default: allow
operations:
  sourced:
    evidence: { refs: { order: '"orders/" + payload.order' } }
    checks: [{ id: within-total, expr: payload.amount <= facts.order.total }]
  screened:
    checks: [{ id: screen, verifier: billing }]
  observed: { completion: observed }
  brief: { completion: observed, settle_within: 300ms }
rules:
  - { id: over-100, operation: sourced, when: payload.amount > 100, effect: review }
`;

export const until = <Value>(holds: () => Value | Promise<Value>) =>
  vi.waitUntil(holds, { timeout: 40_000, interval: 25 });

/** An account with sources, checks and observed effects. Its observers reach it through a flaky proxy. */
export async function observedAccount(server: Server) {
  const account = await newAccount(server, CONFIG);
  const key = await account.key("billing", "observer");
  const proxy = await startFlakyProxy(server.url);
  onTestFinished(proxy.stop);
  const errors: { error: unknown; work: FailedWork }[] = [];

  const observerWith = (options: ObserverOptions = {}) =>
    createObserver({
      client: createClient({ url: proxy.url, key: key.key }),
      onError: (error, work) => void errors.push({ error, work }),
      retryMs: 20,
      lagMs: 0,
      ...options,
    });

  return {
    account,
    key,
    proxy,
    errors,
    observerWith,
    agent: createClient({ url: server.url, key: account.agent.key }),
    /** Runs an observer until `stop`, or the end of the test. */
    run(options: ObserverOptions) {
      const observer = observerWith(options);
      const stopping = new AbortController();
      const ended = observer.run({ signal: stopping.signal });
      const stop = () => (stopping.abort(), ended);
      onTestFinished(() => stop().catch(() => undefined));
      return { ...observer, ended, stop };
    },
    propose: (operation: string, order = "1", amount = 40) =>
      account.propose({ operation, target: `order:${order}`, payload: { order, amount } }),
    reaches: (action: { id: string }, status: string) =>
      until(async () => {
        const now = await account.read(action);
        return now.status === status && now;
      }),
  };
}

/** A promise that the test settles. */
export function gate<Value = void>() {
  let open!: (value: Value) => void;
  const opened = new Promise<Value>((resolve) => (open = resolve));
  return { open, opened };
}
