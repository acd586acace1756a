// How the agent and the observer call the billing service.

/** Billing answered that it will not do it, so nothing has happened. */
export const wasRefused = (error) => error.status >= 400 && error.status < 500;

export function createBillingClient(url) {
  async function call(path, init) {
    const reply = await fetch(url + path, init);
    const body = await reply.json();
    if (reply.ok) return body;
    throw Object.assign(new Error(body.error), { status: reply.status });
  }

  return {
    /** Null only if billing says that there is no such order. Any other failure throws. */
    order: (id, signal) =>
      call(`/orders/${encodeURIComponent(id)}`, { signal }).catch((error) => {
        if (error.status === 404) return null;
        throw error;
      }),

    /** Every page from a place in the ledger on. If one fails it throws, and never gives a shorter list. */
    async refunds(from, signal) {
      const items = [];
      let page = { next: from, more: true };
      while (page.more) {
        page = await call(`/refunds?from=${page.next}`, { signal });
        items.push(...page.items);
      }
      return { items, next: page.next };
    },

    refund: (payload, { idempotencyKey = "", permit = "", signal } = {}) =>
      call("/refunds", {
        method: "POST",
        headers: { "idempotency-key": idempotencyKey, "obligo-permit": permit },
        body: JSON.stringify(payload),
        signal,
      }),
  };
}
