// Tells Obligo what billing holds: its orders, its disputes and its ledger.
import { setTimeout as sleep } from "node:timers/promises";
import { createObserver } from "obligo/sdk";

const EVERY_MS = 500;

/** An entry as the ledger has it, which is not always what was approved. */
const toEffect = ({ id, order, amount, currency }) => ({
  operation: "refund.create",
  target: `order:${order}`,
  providerRef: id,
  payload: { order, amount, currency },
});

export function createShopObserver({ client, billing, lagMs }) {
  const observer = createObserver({
    client,
    lagMs,
    rereadMs: EVERY_MS, // Billing sends no word when an order changes.
    maxRetryMs: 1000,

    async readSource(ref, { signal }) {
      const order = ref.startsWith("orders/") && (await billing.order(ref.slice("orders/".length), signal));
      if (!order) return "not-mine";
      const { version, total, currency } = order;
      return { version: String(version), facts: { total, currency }, complete: true };
    },

    async judgeCheck(check, action, { signal }) {
      if (check !== "no-dispute") throw new Error(`Billing cannot judge ${check}.`);
      const order = await billing.order(action.proposed_action.payload.order, signal);
      if (!order) return { status: "unknown", reason: "Billing has no such order." };
      return order.disputed
        ? { status: "fail", reason: "The customer's bank is disputing the payment." }
        : { status: "pass", reason: "The payment is not disputed.", evidenceVersion: String(order.version) };
    },

    async findEffect({ id, proposed_action: { operation, payload } }, { signal }) {
      // Each run has a billing service of its own, whose ledger says nothing of an earlier run's orders.
      if (operation !== "refund.create" || !(await billing.order(payload.order, signal))) return "not-mine";
      const { items } = await billing.refunds(0, signal);
      return { found: items.filter(({ reference }) => reference === id).map(toEffect), complete: true };
    },
  });

  // Obligo asks only about the actions that it knows. What went round it is found by reading everything.
  let from = 0;
  async function recordNewEntries() {
    const { items, next } = await billing.refunds(from);
    for (const entry of items) {
      await observer.record({
        ...toEffect(entry),
        actionId: entry.reference || undefined,
        external: entry.staff,
      });
    }
    from = next;
  }

  async function followLedger(signal) {
    while (!signal.aborted) {
      await recordNewEntries().catch((error) =>
        console.error(`Could not follow the ledger: ${error.message}`),
      );
      await sleep(EVERY_MS);
    }
  }

  return { recordNewEntries, run: (signal) => Promise.all([observer.run({ signal }), followLedger(signal)]) };
}
