// A support agent that refunds an order in full. A model would read each `message` and choose as this does.
import { guard } from "obligo/sdk";
import { wasRefused } from "./billing-client.mjs";

export function createAgent({ client, billing, signal }) {
  const refund = guard("refund.create", billing.refund, {
    client,
    waitMs: Infinity,
    isCertainFailure: wasRefused,
    providerRef: (entry) => entry.id,
  });

  async function readOrder(id) {
    const { version, total, currency } = await billing.order(id, signal);
    return {
      payload: { order: id, amount: total, currency },
      inputRefs: [{ ref: `orders/${id}`, version: String(version), excerpt: `Paid ${total} ${currency}.` }],
    };
  }

  return async function refundOrder(id, { say, onWaiting }) {
    const { payload, inputRefs } = await readOrder(id);
    const narrative = "The parcel arrived damaged, and the customer wants a full refund.";
    say(`The agent proposes to refund ${payload.amount} ${payload.currency}.`);
    let result = await refund(payload, {
      requestId: `refund-${id}`,
      inputRefs,
      narrative,
      onWaiting,
      signal,
    });

    while (result.status === "needs-revision" && result.cause === "source-changed") {
      const revision = await readOrder(id);
      say(`${result.status}: ${result.message}`);
      say(`The agent reads the order again, and revises the refund to ${revision.payload.amount}.`);
      result = await result.revise({ ...revision, reason: "The order changed." });
    }
    say(`${result.status}: ${result.message}`);
    return result;
  };
}
