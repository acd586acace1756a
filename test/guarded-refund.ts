import { onTestFinished, vi } from "vitest";
import { createClient, guard, type ClientOptions, type EffectFunction, type GuardOptions } from "@/lib/sdk";
import { newAccount } from "./account";
import { useApi } from "./api";
import { startFlakyProxy } from "./flaky-proxy";

export const REFUND = { order: "A-1", amount: 240 };

const CONFIG = `
default: allow
operations:
  refund.create: { target: '"order:" + payload.order' }
  fleeting: { expires_in: 300ms }
  cited: { evidence: { min_refs: 1 } }
  brief: { settle_within: 200ms }
rules:
  - { id: over-100, operation: refund.create, when: payload.amount > 100, effect: review }
  - { id: fleeting, operation: fleeting, effect: review }
  - { id: forbidden, operation: forbidden, effect: deny, reason: Never allowed. }
`;

type Receipt = { id: string };

/** Gives each test a guarded refund in an account of its own, with a flaky proxy before the real API. */
export function useGuardedRefund() {
  const api = useApi();

  return async (options: GuardOptions<Receipt> = {}, clientOptions: ClientOptions = {}) => {
    const account = await newAccount(api, CONFIG);
    const proxy = await startFlakyProxy(api.url);
    onTestFinished(proxy.stop);

    const { key } = account.agent;
    const fn = vi.fn<EffectFunction<typeof REFUND, Receipt>>(() => ({ id: "re_1" }));
    const proxied = createClient({ url: proxy.url, key, ...clientOptions });
    const read = (id: string) => account.read({ id });

    return {
      fn,
      proxy,
      refund: guard("refund.create", fn, { client: proxied, ...options }),
      /** The same agent, without the proxy. */
      client: createClient({ url: api.url, key }),
      people: {
        approve: async (id: string) => account.approve(await read(id)),
        reject: async (id: string, reason: string) => account.reject(await read(id), reason),
        revoke: async (id: string) => account.revoke(await read(id)),
        edit: async (id: string, payload: typeof REFUND) =>
          account.revise(await read(id), payload, account.admin),
        halt: account.halt,
      },
    };
  };
}
