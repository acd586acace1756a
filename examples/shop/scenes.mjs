// What can go wrong, one scene for each flag. Each has an order of its own, so they can run together.
import { setTimeout as sleep } from "node:timers/promises";
import { wasRefused } from "./billing-client.mjs";

async function refundAndFollow({ order, refundOrder, client, say, signal }, onWaiting) {
  const { status, action } = await refundOrder(order, { say, onWaiting });
  if (!["completed", "unconfirmed", "unknown", "took-effect"].includes(status)) return;
  const { status: outcome, execution } = await client.waitForOutcome(action.id, { waitMs: Infinity, signal });
  say(`It is ${outcome}, by ${execution.settled_by}: ${client.reviewUrl(action.id)}`);
}

export async function ordinary(stage) {
  const { service, order, say } = stage;
  service.saveOrder(order, 40);
  await refundAndFollow(stage);
  service.refundByHand(order, 5);
  say("Staff refund 5 USD of postage by hand. It is recorded as external, and raises nothing.");
}

export const FAULTS = {
  async "lose-ack"(stage) {
    const { service, order, deskUrl, stall, say } = stage;
    service.saveOrder(order, 60);
    service.breakRefundsOf(order, "lose-ack");
    say(`Billing will pay, hang up, and list the refund ${stall} s late. See ${deskUrl}`);
    await refundAndFollow(stage);
  },

  async drop(stage) {
    const { service, order, deskUrl, stall, say } = stage;
    service.saveOrder(order, 70);
    service.breakRefundsOf(order, "drop");
    say(`Billing will accept the refund, and lose it. After 10 s, see ${deskUrl} for ${stall} s.`);
    await refundAndFollow(stage);
  },

  async "change-order"(stage) {
    const { service, order, client, say, signal } = stage;
    service.saveOrder(order, 240);
    await refundAndFollow(stage, async ({ id, revision }, reviewUrl) => {
      say(`Approve it${revision > 1 ? " again" : ""} at ${reviewUrl}`);
      if (revision > 1) return;

      // An agent starts within moments of an approval. This holds it back, so that the change comes between.
      if ((await client.wait(id, { waitMs: Infinity, signal })).next.step !== "start") return;
      service.saveOrder(order, 180);
      say("It is approved. Before the agent starts it, staff cut the order's total to 180.");
      while ((await client.get(id, { signal })).next.step === "start") await sleep(100);
    });
  },

  async bypass({ service, billing, order, deskUrl, say }) {
    service.saveOrder(order, 900);
    try {
      await billing.refund({ order, amount: 900, currency: "USD" });
      say(`The agent refunded 900 USD without asking. See the incident at ${deskUrl}`);
    } catch (error) {
      if (!wasRefused(error)) throw error;
      say(`The agent tried to refund 900 USD without asking, and billing refused: ${error.message}`);
    }
  },
};
